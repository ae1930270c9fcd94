package lifeboard.protocol.match;

import lifeboard.protocol.MatchSettings;

/**
 * One seat's share of its team's cells. Every team has the same totals, whatever its size.
 *
 * @param initialBalance 0 in an arena, where leaving and joining again would otherwise refill it
 * @param refill cells per generation
 */
public record BankTerms(double initialBalance, double refill, double capacity) {
  /** Keeps a sum of refills, such as ten times 0.1, from falling just short of a whole cell. */
  private static final double ROUNDING_TOLERANCE = 1e-6;

  /** Returns the terms of a seat in a team of {@code teamSize} seats. */
  public static BankTerms create(MatchSettings settings, int teamSize, int largestTeamSize) {
    if (teamSize < 1 || teamSize > largestTeamSize) {
      throw new IllegalArgumentException(
          "teamSize must be from 1 to " + largestTeamSize + ", but was " + teamSize);
    }
    double share = (double) largestTeamSize / teamSize;
    int initialBalance =
        switch (settings.mode()) {
          case ROUND -> settings.bank();
          case ARENA -> 0;
        };
    return new BankTerms(
        initialBalance * share, settings.refill() * share, settings.capacity() * share);
  }

  /**
   * Returns what a bank holds {@code elapsedGenerations} after it held {@code balance}. A balance
   * above {@code capacity} is kept, or an opponent could destroy it by changing teams.
   */
  public static double computeBalance(
      double balance, double refill, double capacity, long elapsedGenerations) {
    return Math.max(
        balance, Math.min(capacity, balance + refill * Math.max(0, elapsedGenerations)));
  }

  /** Like the static method, with these terms. */
  public double computeBalance(double balance, long elapsedGenerations) {
    return computeBalance(balance, refill, capacity, elapsedGenerations);
  }

  /** Returns the number of cells that {@code balance} pays for. */
  public static long toWholeCells(double balance) {
    return (long) (balance + ROUNDING_TOLERANCE);
  }
}
