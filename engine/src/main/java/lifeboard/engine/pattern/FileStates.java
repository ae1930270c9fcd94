package lifeboard.engine.pattern;

import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;

/**
 * The numbers that states have in files. A coloured rule's colours are 1 to 8 (A to H), and a cell
 * without an owner is 9 (I). Any other rule's states are written as they are.
 */
final class FileStates {
  private FileStates() {}

  static int getMaxNumber(Rule rule) {
    return rule instanceof ColouredRule ? ColouredRule.NO_OWNER + 1 : rule.getStateCount() - 1;
  }

  static int toNumber(Rule rule, int state) {
    return rule instanceof ColouredRule && state != 0 ? ColouredRule.getColour(state) + 1 : state;
  }

  /** {@code number} must be at most {@link #getMaxNumber}. */
  static int toState(Rule rule, int number) {
    return rule instanceof ColouredRule && number != 0 ? ColouredRule.toState(number - 1) : number;
  }
}
