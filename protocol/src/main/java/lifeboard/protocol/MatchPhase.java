package lifeboard.protocol;

/**
 * The stage of a match. A round passes through the first four in order; an arena is always playing.
 */
public enum MatchPhase implements WireEnum {
  LOBBY("lobby"),
  COUNTDOWN("countdown"),
  PLAYING("playing"),
  FINISHED("finished"),
  /** A host has made the board an ordinary one again. Only the leaderboard remains. */
  ENDED("ended");

  private final String wireName;

  MatchPhase(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String getWireName() {
    return wireName;
  }
}
