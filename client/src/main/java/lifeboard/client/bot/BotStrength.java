package lifeboard.client.bot;

/** The built-in strategies. */
public enum BotStrength {
  /** Places random stamps, too slowly to spend its whole bank. */
  WEAK,
  /** Places the stamp that does best when the engine steps ahead. */
  STRONG;

  public BotStrategy createStrategy() {
    return switch (this) {
      case WEAK -> new RandomStrategy();
      case STRONG -> new LookAheadStrategy();
    };
  }
}
