package lifeboard.protocol;

/**
 * The parameters of a match. The defaults were tuned with tournaments of bots.
 *
 * @param generations the length of a round; an arena ignores it
 * @param rate generations per second
 * @param space the side of a square with one team's share of the board's area
 * @param reach how far from its home or its live cells a team may place, in cells
 * @param bank the cells that a player has at the start of a round; an arena ignores it
 * @param capacity the most cells that a player's bank holds
 * @param refill the cells that a player's bank gains per generation
 */
public record MatchSettings(
    MatchMode mode,
    int generations,
    int rate,
    int space,
    int reach,
    int bank,
    int capacity,
    double refill) {
  public static final int MIN_GENERATIONS = 10;
  public static final int MAX_GENERATIONS = 100_000;
  public static final int MAX_RATE = 1_000;

  /** The least at which none of eight homes crosses an edge. */
  public static final int MIN_SPACE = 72;

  public static final int MAX_SPACE = 256;

  /** The least at which the gun fits around a home. */
  public static final int MIN_REACH = 6;

  public static final int MAX_REACH = 64;

  /** The cost of the cheapest stamp. */
  public static final int MIN_CAPACITY = 5;

  public static final int MAX_CAPACITY = 1_000;
  public static final double MAX_REFILL = 10;

  public MatchSettings {
    Limits.checkRange("generations", generations, MIN_GENERATIONS, MAX_GENERATIONS);
    Limits.checkRange("rate", rate, 1, MAX_RATE);
    Limits.checkRange("space", space, MIN_SPACE, MAX_SPACE);
    Limits.checkRange("reach", reach, MIN_REACH, MAX_REACH);
    Limits.checkRange("capacity", capacity, MIN_CAPACITY, MAX_CAPACITY);
    Limits.checkRange("bank", bank, 0, capacity);
    if (!(refill >= 0 && refill <= MAX_REFILL)) {
      throw new IllegalArgumentException(
          "\"refill\" must be from 0 to " + MAX_REFILL + ", not " + refill);
    }
  }

  public static MatchSettings getDefaults(MatchMode mode) {
    int space =
        switch (mode) {
          case ROUND -> 80;
          case ARENA -> 128;
        };
    return new MatchSettings(mode, 1_500, 10, space, 10, 20, 50, 0.15);
  }

  public MatchSettings withGenerations(int newGenerations) {
    return new MatchSettings(mode, newGenerations, rate, space, reach, bank, capacity, refill);
  }

  public MatchSettings withRate(int newRate) {
    return new MatchSettings(mode, generations, newRate, space, reach, bank, capacity, refill);
  }
}
