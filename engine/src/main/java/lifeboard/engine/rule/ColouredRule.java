package lifeboard.engine.rule;

import java.util.stream.IntStream;

/**
 * A two-state rule whose live cells have an owner's colour. Births and deaths are those of {@code
 * base}. A survivor keeps its colour, and a birth takes that of the parent that {@link
 * ParentSelection} selects.
 *
 * <p>Plane 0 is set for a live cell, plane 1 for a cell with an owner, and planes 2 to 4 are the
 * colour. So state 1 is a live cell without an owner, and only ten states are valid.
 */
public record ColouredRule(TwoStateRule base) implements RangeOneRule {
  /** The owners' colours are 0 to {@code COLOUR_COUNT - 1}. */
  public static final int COLOUR_COUNT = 8;

  /** The colour of a cell without an owner. It is inherited like any other. */
  public static final int NO_OWNER = COLOUR_COUNT;

  public static final int OWNER_PLANE = 1;
  public static final int FIRST_COLOUR_PLANE = 2;
  public static final int PLANE_COUNT = 5;

  private static final int OWNED_STATE = 1 | 1 << OWNER_PLANE;

  public ColouredRule {
    base.checkNoBirthOnZero("Colours");
  }

  /** Returns whether {@code rule} can be the base of a coloured rule. */
  public static boolean supportsBase(Rule rule) {
    return rule instanceof TwoStateRule base && !base.hasBirthOnZero();
  }

  /** Returns the base of a coloured rule, and any other rule unchanged. */
  public static Rule removeColours(Rule rule) {
    return rule instanceof ColouredRule(TwoStateRule base) ? base : rule;
  }

  /** Returns the state of a live cell of {@code colour}, which is 0 to 7 or {@link #NO_OWNER}. */
  public static int toState(int colour) {
    if (colour < 0 || colour > NO_OWNER) {
      throw new IllegalArgumentException(
          "colour must be from 0 to " + NO_OWNER + ", but was " + colour);
    }
    return colour == NO_OWNER ? 1 : OWNED_STATE | colour << FIRST_COLOUR_PLANE;
  }

  /**
   * Returns the colour of {@code state}: {@link #NO_OWNER} for a dead cell or one without owner.
   */
  public static int getColour(int state) {
    return (state & OWNED_STATE) == OWNED_STATE
        ? (state >> FIRST_COLOUR_PLANE) & (COLOUR_COUNT - 1)
        : NO_OWNER;
  }

  /** Returns whether {@code state} is 0 or a result of {@link #toState}. */
  public static boolean isValidState(int state) {
    return state == 0 || state == toState(getColour(state));
  }

  @Override
  public TwoStateRule getBase() {
    return base;
  }

  @Override
  public int computeNextState(int[] nineStates, long generation) {
    if (!base.isAliveNext(nineStates, this::isAlive)) {
      return 0;
    }
    return isAlive(nineStates[4])
        ? nineStates[4]
        : nineStates[ParentSelection.selectParent(nineStates, base.neighbourhood(), generation)];
  }

  /** Only a tie between symmetric parents depends on the generation, and three never have one. */
  @Override
  public boolean alternatesByGeneration() {
    return streamParentCounts().anyMatch(count -> count != 1 && count != 3);
  }

  /** Includes the states that are not {@linkplain #isValidState valid}. */
  @Override
  public int getStateCount() {
    return 1 << PLANE_COUNT;
  }

  @Override
  public boolean isAlive(int state) {
    return (state & 1) != 0;
  }

  @Override
  public String toString() {
    return base + "Colours";
  }

  private IntStream streamParentCounts() {
    int mask = base.neighbourhood().getMask();
    return IntStream.range(0, TransitionTable.SIZE)
        .filter(cells -> (cells & mask) == cells && base.table().isAliveNext(cells))
        .map(Integer::bitCount);
  }
}
