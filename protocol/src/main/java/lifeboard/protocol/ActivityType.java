package lifeboard.protocol;

/** The type of a player's action, as shown in the timeline and in activity events. */
public enum ActivityType implements WireEnum {
  CREATE("create", "created the board"),
  EDIT("edit", "edited cells"),
  UNDO("undo", "undid an edit"),
  REDO("redo", "redid an edit"),
  CLEAR("clear", "cleared the board"),
  RANDOM("random", "filled the board at random"),
  RESIZE("resize", "changed the board's size or edges"),
  RULE("rule", "changed the rule"),
  LOAD("load", "loaded a pattern"),
  RESTORE("restore", "restored an earlier moment"),
  RESET("reset", "reset the board"),
  GO("go", "started the board"),
  STOP("stop", "stopped the board"),
  SPEED("speed", "changed the speed"),
  BOOKMARK("bookmark", "added a bookmark"),
  NOTE("note", "added a note"),
  SUMMON("summon", "brought everyone to their view"),
  GOVERN("govern", "changed permissions"),
  SAY("say", "said"),
  JOIN("join", "joined"),
  LEAVE("leave", "left");

  private final String wireName;
  private final String description;

  ActivityType(String wireName, String description) {
    this.wireName = wireName;
    this.description = description;
  }

  @Override
  public String getWireName() {
    return wireName;
  }

  /** Returns the phrase that follows the player's name in a sentence, such as "edited cells". */
  public String getDescription() {
    return description;
  }

  /**
   * Returns whether the action changes the whole board at once. A reset does not count: it only
   * reverts generations.
   */
  public boolean affectsWholeBoard() {
    return switch (this) {
      case CLEAR, RANDOM, RESIZE, RULE, LOAD, RESTORE -> true;
      default -> false;
    };
  }
}
