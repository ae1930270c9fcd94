package lifeboard.protocol;

/**
 * A class of commands or HTTP requests that is granted or denied as a whole. {@link Permissions}
 * evaluates it.
 */
public enum Permission implements WireEnum {
  /** Read the board's bounds and timeline, and download it. */
  QUERY("query", Role.VIEWER),
  /** Toggle a cell, or add a pattern now. A match denies {@link #EDIT_CELLS}, but not this. */
  PLACE_CELLS("place_cells", Role.EDITOR),
  /** Draw, paste in any mode and at any time, alter an area, undo and redo. */
  EDIT_CELLS("edit_cells", Role.EDITOR),
  /** Cancel one's own scheduled pastes, also under a lock. A host may cancel anyone's. */
  CANCEL_SCHEDULED_EDITS("cancel_scheduled_edits", Role.EDITOR),
  /** Clear, fill, load, configure or restore the board, clear outside an area, or revert edits. */
  EDIT_WHOLE_BOARD("edit_whole_board", Role.HOST),
  /** Start, stop, step and reset the board, and set its speed. */
  CONTROL_CLOCK("control_clock", Role.EDITOR),
  /** Set whether the board runs while no player is connected. */
  KEEP_RUNNING("keep_running", Role.HOST),
  SET_ALGORITHM("set_algorithm", Role.HOST),
  CHAT("chat", Role.EDITOR),
  EDIT_NOTES("edit_notes", Role.EDITOR),
  /** Move every player's view to an area. */
  SUMMON("summon", Role.HOST),
  EDIT_BOOKMARKS("edit_bookmarks", Role.HOST),
  /** Set the lock and the edit quota, change roles and remove players. */
  MODERATE("moderate", Role.HOST),
  /** Set guest access and whether editors may create boards. Only a server host has it. */
  CONFIGURE_SERVER_ACCESS("configure_server_access", Role.HOST),
  /** Rename, delete, recover or purge the board. */
  MANAGE_BOARD("manage_board", Role.HOST),
  /** List, create and revoke the board's invites. */
  MANAGE_INVITES("manage_invites", Role.HOST),
  /** Create or copy a board. Only a server host has it, unless the policy grants it to editors. */
  CREATE_BOARDS("create_boards", Role.EDITOR),
  /** Take or leave a seat, mark it ready, and ask for a rematch. */
  PLAY_MATCH("play_match", Role.EDITOR),
  /** Create, start and end a match, and free another player's seat. */
  MANAGE_MATCH("manage_match", Role.HOST);

  private final String wireName;
  private final Role minimumRole;

  Permission(String wireName, Role minimumRole) {
    this.wireName = wireName;
    this.minimumRole = minimumRole;
  }

  @Override
  public String getWireName() {
    return wireName;
  }

  public static Permission requiredFor(Command command) {
    return switch (command) {
      case Command.Locate _, Command.History _ -> QUERY;
      case Command.Toggle _ -> PLACE_CELLS;
      case Command.Paste paste ->
          paste.getModeOrDefault() == Command.Paste.Mode.ADD && !paste.hasTiming()
              ? PLACE_CELLS
              : EDIT_CELLS;
      case Command.Undo _, Command.Redo _, Command.Release _ -> EDIT_CELLS;
      case MatchCommand.JoinMatch _, MatchCommand.Ready _, MatchCommand.Rematch _ -> PLAY_MATCH;
      case MatchCommand.LeaveMatch leave -> leave.seat() == null ? PLAY_MATCH : MANAGE_MATCH;
      case MatchCommand.NewMatch _, MatchCommand.StartMatch _, MatchCommand.EndMatch _ ->
          MANAGE_MATCH;
      case Command.Cancel _ -> CANCEL_SCHEDULED_EDITS;
      case Command.Alter alter -> requiredFor(alter.op());
      case Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Configure _,
          Command.Restore _,
          Command.Revert _,
          Command.PreviewRevert _ ->
          EDIT_WHOLE_BOARD;
      case Command.Go _, Command.Stop _, Command.Next _, Command.Speed _, Command.Reset _ ->
          CONTROL_CLOCK;
      case Command.Keep _ -> KEEP_RUNNING;
      case Command.SetAlgorithm _ -> SET_ALGORITHM;
      case Command.Say _ -> CHAT;
      case Command.Note _ -> EDIT_NOTES;
      case Command.Summon _ -> SUMMON;
      case Command.Bookmark _, Command.Unmark _ -> EDIT_BOOKMARKS;
      case Command.Appoint _, Command.Remove _ -> MODERATE;
      case Command.Govern govern ->
          govern.guests() == null && govern.ownBoards() == null
              ? MODERATE
              : CONFIGURE_SERVER_ACCESS;
    };
  }

  public static Permission requiredFor(Command.Alter.Op op) {
    return switch (op) {
      case CLEAR, INVERT, RANDOM, MOVE, FLIP_X, FLIP_Y, TURN_RIGHT, TURN_LEFT -> EDIT_CELLS;
      case CLEAR_OUTSIDE -> EDIT_WHOLE_BOARD;
    };
  }

  Role getMinimumRole() {
    return minimumRole;
  }

  /** Returns whether {@code lock} denies this permission to players who are not hosts. */
  boolean isBlockedBy(BoardPolicy.Lock lock) {
    return switch (lock) {
      case NONE -> false;
      case CLOCK -> this == CONTROL_CLOCK;
      case BOARD ->
          this == CONTROL_CLOCK || this == PLACE_CELLS || this == EDIT_CELLS || this == EDIT_NOTES;
    };
  }
}
