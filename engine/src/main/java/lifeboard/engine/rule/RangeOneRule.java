package lifeboard.engine.rule;

/** A rule in which a cell's next state depends only on the 3 x 3 cells around it. */
public sealed interface RangeOneRule extends Rule
    permits TwoStateRule, GenerationsRule, HistoryRule, SuperRule, ColouredRule {
  /** Returns the two-state rule that decides births and survivals. */
  TwoStateRule getBase();

  /**
   * Returns the state of a cell in generation {@code generation + 1}.
   *
   * @param nineStates the states of the 3 x 3 cells around it, row by row from the top left
   */
  int computeNextState(int[] nineStates, long generation);

  @Override
  default int getPlaneCount() {
    return States.getPlaneCount(getStateCount());
  }

  @Override
  default int getRange() {
    return 1;
  }

  @Override
  default boolean isHexagonal() {
    return getBase().neighbourhood() == Neighbourhood.HEXAGONAL;
  }

  @Override
  default boolean alternatesByGeneration() {
    TransitionTable table = getBase().table();
    return table.isAliveNext(0) && !table.isAliveNext(TransitionTable.ALL_CELLS);
  }
}
