package lifeboard.client.link;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ShownGroup;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * An immutable snapshot of all that a client knows of its board, at one complete frame. While
 * disconnected, it holds the last known state.
 *
 * @param localPlayer null unless the client is connected and has received a frame
 * @param permissions the player's last known permissions
 * @param connectionError why the client is disconnected; empty if it is connected or on its first
 *     attempt
 * @param connectionErrorCode the code of that error, if the server sent it
 * @param status null until the first frame
 * @param tilesBySlot the live board's tiles for each view slot
 * @param historyView null unless a past moment has been requested
 * @param viewErrors by slot, why the server refused the requested view
 * @param volume the last frame of {@link Limits#VOLUME_VIEW_SLOT}, live or past, if it had slices
 * @param colourCounts the latest counts, which may be of an earlier moment; null without colours
 * @param latestMatch like {@link #match}, but also a match that has ended, for its leaderboard
 * @param shownGroup the group board that a host is showing to everybody
 */
public record Replica(
    @Nullable Player localPlayer,
    Permissions permissions,
    String connectionError,
    @Nullable ErrorCode connectionErrorCode,
    ServerMessage.@Nullable Status status,
    ServerMessage.BoardMetadata metadata,
    PresenceState company,
    long moment,
    long generation,
    long population,
    List<ViewportTiles> tilesBySlot,
    @Nullable HistoryView historyView,
    Map<Integer, ServerMessage.ErrorMessage> viewErrors,
    ServerMessage.@Nullable ColourPopulations colourCounts,
    @Nullable MatchView latestMatch,
    @Nullable VolumeFrame volume,
    ShownGroup shownGroup) {
  public static final Replica EMPTY =
      new Replica(
          null,
          Permissions.NONE,
          "",
          null,
          null,
          ServerMessage.BoardMetadata.EMPTY,
          PresenceState.EMPTY,
          0,
          0,
          0,
          Collections.nCopies(Limits.VIEW_SLOT_COUNT, ViewportTiles.NONE),
          null,
          Map.of(),
          null,
          null,
          null,
          ShownGroup.NONE);

  public boolean isConnected() {
    return localPlayer != null;
  }

  /** Returns the tiles of view slot 0. */
  public ViewportTiles getPrimaryTiles() {
    return tilesBySlot.getFirst();
  }

  /**
   * Returns the cells of {@code area}, with their states, that view slot 0 covers; empty if that
   * view is zoomed out.
   */
  public Cells cells(Rect area) {
    return Cells.copyOf(getPrimaryTiles(), area);
  }

  public ServerMessage.Players players() {
    return company.players();
  }

  /** Returns every player's scheduled and held pastes, oldest first; empty while disconnected. */
  public List<ScheduledEdit> scheduledEdits() {
    return company.scheduledEdits();
  }

  /** Returns the board's match, or null if it is an ordinary board. */
  public @Nullable MatchView match() {
    return latestMatch == null || latestMatch.status().phase() == MatchPhase.ENDED
        ? null
        : latestMatch;
  }

  /** Returns {@link #connectionError} without its full stop, and its code. */
  ErrorInfo toConnectionErrorInfo() {
    return new ErrorInfo(
        requireNonNullElse(connectionErrorCode, ErrorCode.DISCONNECTED),
        connectionError.replaceFirst("\\.$", ""));
  }

  Replica withMetadata(ServerMessage.BoardMetadata newMetadata) {
    return copyWith(copy -> copy.metadata = newMetadata);
  }

  Replica withColourCounts(ServerMessage.ColourPopulations counts) {
    return copyWith(copy -> copy.colourCounts = counts);
  }

  public Replica withPresence(PresenceState presence) {
    return copyWith(copy -> copy.company = presence);
  }

  Replica withShownGroup(ShownGroup shown) {
    return copyWith(copy -> copy.shownGroup = shown);
  }

  Replica withMatch(@Nullable MatchView match) {
    return copyWith(copy -> copy.latestMatch = match);
  }

  Replica withHistoryView(@Nullable HistoryView view) {
    return copyWith(copy -> copy.historyView = view);
  }

  Replica withViewErrors(Map<Integer, ServerMessage.ErrorMessage> errors) {
    return copyWith(copy -> copy.viewErrors = Map.copyOf(errors));
  }

  Replica withConnection(
      Player player, Permissions newPermissions, ServerMessage.Status newStatus) {
    return copyWith(copy -> {
      copy.localPlayer = player;
      copy.permissions = newPermissions;
      copy.status = newStatus;
      copy.colourCounts = newStatus.colours() == null ? null : colourCounts;
      copy.connectionError = "";
      copy.connectionErrorCode = null;
    });
  }

  Replica withConnectionError(String message, @Nullable ErrorCode code) {
    return copyWith(copy -> {
      copy.localPlayer = null;
      copy.shownGroup = ShownGroup.NONE;
      copy.connectionError = message;
      copy.connectionErrorCode = code;
      copy.company = company.withoutPlayers();
    });
  }

  Replica withFrame(ServerMessage.Diff diff, ViewportTiles tiles) {
    List<ViewportTiles> newTilesBySlot = new ArrayList<>(tilesBySlot);
    newTilesBySlot.set(diff.slot(), tiles);
    return copyWith(copy -> {
      copy.moment = diff.moment();
      copy.generation = diff.generation();
      copy.population = diff.population();
      copy.tilesBySlot = List.copyOf(newTilesBySlot);
    });
  }

  /** The frame may be older than the other slots', so it does not set the replica's moment. */
  Replica withVolumeFrame(ServerMessage.Diff diff, Geometry geometry, ViewportTiles tiles) {
    List<ViewportTiles> newTilesBySlot = new ArrayList<>(tilesBySlot);
    newTilesBySlot.set(diff.slot(), tiles);
    return copyWith(copy -> {
      copy.tilesBySlot = List.copyOf(newTilesBySlot);
      copy.volume =
          tiles.getViewport().slices() == null
              ? null
              : new VolumeFrame(diff.moment(), diff.generation(), geometry, tiles);
    });
  }

  private Replica copyWith(Consumer<MutableCopy> change) {
    MutableCopy copy = new MutableCopy();
    change.accept(copy);
    return copy.toReplica();
  }

  /** The components of the enclosing replica, as fields that {@link #copyWith} can assign. */
  private final class MutableCopy {
    @Nullable Player localPlayer = Replica.this.localPlayer;
    Permissions permissions = Replica.this.permissions;
    String connectionError = Replica.this.connectionError;
    @Nullable ErrorCode connectionErrorCode = Replica.this.connectionErrorCode;
    ServerMessage.@Nullable Status status = Replica.this.status;
    ServerMessage.BoardMetadata metadata = Replica.this.metadata;
    PresenceState company = Replica.this.company;
    long moment = Replica.this.moment;
    long generation = Replica.this.generation;
    long population = Replica.this.population;
    List<ViewportTiles> tilesBySlot = Replica.this.tilesBySlot;
    @Nullable HistoryView historyView = Replica.this.historyView;
    Map<Integer, ServerMessage.ErrorMessage> viewErrors = Replica.this.viewErrors;
    ServerMessage.@Nullable ColourPopulations colourCounts = Replica.this.colourCounts;
    @Nullable MatchView latestMatch = Replica.this.latestMatch;
    @Nullable VolumeFrame volume = Replica.this.volume;
    ShownGroup shownGroup = Replica.this.shownGroup;

    Replica toReplica() {
      return new Replica(
          localPlayer,
          permissions,
          connectionError,
          connectionErrorCode,
          status,
          metadata,
          company,
          moment,
          generation,
          population,
          tilesBySlot,
          historyView,
          viewErrors,
          colourCounts,
          latestMatch,
          volume,
          shownGroup);
    }
  }
}
