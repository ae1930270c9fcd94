package lifeboard.engine;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.RangeOneRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.SuperRule;

/** Converts the states of cells when a board's rule changes, or a pattern has another rule. */
public final class StateConversion {
  private StateConversion() {}

  /**
   * Keeps each state that means the same in both rules. Any other becomes 1 if it counts as a live
   * neighbour, as the odd states of History, Super and coloured rules do, and otherwise 0.
   */
  public static Cells convertCells(Cells cells, Rule fromRule, Rule toRule) {
    if (cells.getMaxState() < countSharedStates(fromRule, toRule)) {
      return cells;
    }
    return fromRule instanceof ColouredRule
        ? copyFirstPlane(cells)
        : cells.mapStates(createMapping(fromRule, toRule));
  }

  /** Returns the function that {@link #convertCells} applies to each state. */
  public static IntUnaryOperator createMapping(Rule fromRule, Rule toRule) {
    int sharedStateCount = countSharedStates(fromRule, toRule);
    boolean isMarked = hasMarkStates(fromRule);
    return state -> state < sharedStateCount ? state : isMarked ? state & 1 : 0;
  }

  /** Returns the base of a History, Super or coloured rule, and any other rule unchanged. */
  public static Rule removeMarkStates(Rule rule) {
    return hasMarkStates(rule) ? ((RangeOneRule) rule).getBase() : rule;
  }

  private static int countSharedStates(Rule fromRule, Rule toRule) {
    return hasMarkStates(fromRule) == hasMarkStates(toRule)
            && (fromRule instanceof ColouredRule) == (toRule instanceof ColouredRule)
        ? toRule.getStateCount()
        : 2;
  }

  private static boolean hasMarkStates(Rule rule) {
    return rule instanceof HistoryRule || rule instanceof SuperRule || rule instanceof ColouredRule;
  }

  /** Equals mapping each state to its lowest bit, and is many times faster. */
  private static Cells copyFirstPlane(Cells cells) {
    Cells.Builder liveCells = new Cells.Builder(Long.MAX_VALUE);
    cells.forEachBlock(
        cells.getBounds(),
        (blockX, blockY, rows) ->
            liveCells.addBlock(blockX, blockY, Arrays.copyOf(rows, BlockSource.BLOCK_SIZE)));
    return liveCells.build();
  }
}
