package lifeboard.protocol;

import java.util.Locale;
import java.util.Optional;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * What a player may do on a board. The server enforces it, and clients evaluate the same rules to
 * disable controls.
 *
 * @param serverHost whether the player is a host of the whole server
 * @param match null unless the board has a match
 */
public record Permissions(
    Role role, boolean serverHost, BoardPolicy policy, @Nullable MatchAccess match)
    implements ServerMessage {
  /** The permissions of a client that has not joined yet. */
  public static final Permissions NONE = new Permissions(Role.VIEWER, false, BoardPolicy.DEFAULT);

  /** Creates the permissions on a board that has no match. */
  public Permissions(Role role, boolean serverHost, BoardPolicy policy) {
    this(role, serverHost, policy, null);
  }

  public boolean isGranted(Permission permission) {
    return findDenial(permission).isEmpty();
  }

  /** Returns why {@code permission} is denied; empty if it is granted. */
  public Optional<ErrorInfo> findDenial(Permission permission) {
    if (!role.includes(permission.getMinimumRole())) {
      return Optional.of(createRoleError(permission.getMinimumRole()));
    }
    if (permission == Permission.CONFIGURE_SERVER_ACCESS && !serverHost) {
      return Optional.of(
          new ErrorInfo(
              ErrorCode.FORBIDDEN,
              "Only a server host can change guest access or let editors create boards"));
    }
    if (permission == Permission.CREATE_BOARDS && !serverHost && !policy.ownBoards()) {
      return Optional.of(
          new ErrorInfo(
              ErrorCode.FORBIDDEN,
              "Only a server host can create boards, unless one has let editors create them"));
    }
    Optional<ErrorInfo> matchDenial =
        match == null ? Optional.empty() : match.findDenial(permission, policy.lock());
    if (matchDenial.isPresent()) {
      return matchDenial;
    }
    if (role != Role.HOST && permission.isBlockedBy(policy.lock())) {
      return Optional.of(
          new ErrorInfo(
              ErrorCode.LOCKED,
              policy.lock() == BoardPolicy.Lock.BOARD
                  ? "A host has locked the board"
                  : "A host has locked the clock"));
    }
    return Optional.empty();
  }

  /**
   * Like {@link #findDenial(Permission)}, but also applies an editor's limit on {@code editedArea}.
   */
  public Optional<ErrorInfo> findDenial(Permission permission, Rect editedArea) {
    return findDenial(permission).or(() -> findAreaError(editedArea));
  }

  /** Returns why the player may not send {@code command}; empty if they may. */
  public Optional<ErrorInfo> findDenial(Command command) {
    return findDenial(Permission.requiredFor(command), getSizeLimitedArea(command));
  }

  /** Throws {@link Refusal} unless {@code permission} is granted. */
  public void requirePermission(Permission permission) {
    findDenial(permission)
        .ifPresent(denial -> {
          throw denial.toException();
        });
  }

  private Optional<ErrorInfo> findAreaError(Rect area) {
    if (role == Role.HOST
        || (area.area() <= Limits.MAX_EDITOR_AREA_CELLS
            && Math.max(area.width(), area.height()) <= Limits.MAX_EDITOR_SIDE_CELLS)) {
      return Optional.empty();
    }
    return Optional.of(
        new ErrorInfo(
            ErrorCode.TOO_LARGE,
            String.format(
                Locale.ROOT,
                "An editor's edit may cover %,d cells, %,d per side, but this one covers %,d x %,d",
                Limits.MAX_EDITOR_AREA_CELLS,
                Limits.MAX_EDITOR_SIDE_CELLS,
                area.width(),
                area.height())));
  }

  /**
   * Returns the area to which an editor's size limit applies; empty if {@code command} has none.
   */
  private static Rect getSizeLimitedArea(Command command) {
    return switch (command) {
      case Command.Paste paste -> paste.rle().getBounds();
      case Command.Alter alter -> alter.area();
      case Command.Toggle _,
          Command.Undo _,
          Command.Redo _,
          Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Configure _,
          Command.Restore _,
          Command.Revert _,
          Command.Scheduling _,
          Command.ClockControl _,
          Command.Communication _,
          Command.Moderation _,
          MatchCommand _,
          Command.Query _ ->
          Rect.EMPTY;
    };
  }

  private static ErrorInfo createRoleError(Role requiredRole) {
    return new ErrorInfo(
        ErrorCode.FORBIDDEN,
        requiredRole == Role.HOST
            ? "Only a host may do that"
            : "You are a viewer here. A host can make you an editor");
  }
}
