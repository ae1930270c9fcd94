package lifeboard.protocol;

/** Whether a match has a start and an end. */
public enum MatchMode implements WireEnum {
  /** A lobby, a countdown and a fixed number of generations. */
  ROUND("round"),
  /** An endless game, which players join and leave at any time. */
  ARENA("arena");

  private final String wireName;

  MatchMode(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String getWireName() {
    return wireName;
  }
}
