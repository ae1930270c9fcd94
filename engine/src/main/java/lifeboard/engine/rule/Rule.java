package lifeboard.engine.rule;

/**
 * The rule of a cellular automaton. Rules are values, and {@code toString()} returns a canonical
 * string that both {@link #parse} and Golly accept.
 */
// No default methods: with one, initializing TwoStateRule would initialize this interface, which
// initializes TwoStateRule for CONWAY, and two threads could deadlock.
public sealed interface Rule permits RangeOneRule, LargerThanLifeRule, VolumeRule {
  TwoStateRule CONWAY = TwoStateRule.createLifeLike(1 << 3, 1 << 2 | 1 << 3);

  int MAX_STATE_COUNT = 256;

  /** The maximum length of a rule string. Golly has the same limit. */
  int MAX_TEXT_LENGTH = 1_999;

  /**
   * Parses a rule's name, or any notation of docs/rules.md.
   *
   * @throws IllegalArgumentException if {@code text} is not a supported rule; the message gives the
   *     reason
   */
  static Rule parse(String text) {
    return RuleParser.parse(text);
  }

  /** Returns the number of states, including state 0. */
  int getStateCount();

  /** Returns the number of bits of the highest state. */
  int getPlaneCount();

  /** Returns the maximum distance of a neighbour along either axis. */
  int getRange();

  /**
   * Returns whether the cells are hexagons, for which north-east and south-west are not adjacent.
   */
  boolean isHexagonal();

  /** Returns whether a cell in {@code state} counts towards the population. */
  boolean isAlive(int state);

  /** Returns whether even and odd generations step differently, to emulate B0. */
  boolean alternatesByGeneration();
}
