package lifeboard.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The restrictions that a board's hosts set for other players.
 *
 * @param allowance the edit quota of each editor, in changed cells per minute; 0 for unlimited
 * @param ownBoards whether editors may create boards, of which they become hosts
 */
public record BoardPolicy(Lock lock, int allowance, boolean ownBoards, GuestAccess guests) {
  public static final BoardPolicy DEFAULT = new BoardPolicy(Lock.NONE, 0, false, GuestAccess.NONE);

  /** The part of the board that only hosts may change. */
  public enum Lock implements WireEnum {
    NONE("none"),
    CLOCK("clock"),
    /** Cells, notes and the clock. */
    BOARD("board");

    private final String wireName;

    Lock(String wireName) {
      this.wireName = wireName;
    }

    @Override
    public String getWireName() {
      return wireName;
    }
  }

  /** The role of clients that connect without an invite key. */
  public enum GuestAccess implements WireEnum {
    NONE("none"),
    VIEWER("viewer"),
    EDITOR("editor");

    private final String wireName;

    GuestAccess(String wireName) {
      this.wireName = wireName;
    }

    @Override
    public String getWireName() {
      return wireName;
    }

    public @Nullable Role toRole() {
      return switch (this) {
        case NONE -> null;
        case VIEWER -> Role.VIEWER;
        case EDITOR -> Role.EDITOR;
      };
    }
  }
}
