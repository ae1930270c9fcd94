package lifeboard.desktop.swing;

import java.util.ArrayList;
import java.util.List;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateNames;

/**
 * The state that the drawing tools write, which is always a state of the rule. Needs no display.
 */
public final class DrawingState {
  private final List<Runnable> listeners = new ArrayList<>();
  private Rule rule = Rule.CONWAY;
  private int state = 1;

  /** Formats a state's number and name, such as "2: Dying". */
  public static String formatState(Rule rule, int state) {
    return state < rule.getStateCount()
        ? state + ": " + StateNames.getName(rule, state)
        : String.valueOf(state);
  }

  public Rule getRule() {
    return rule;
  }

  public int getState() {
    return state;
  }

  /** Whether there is a choice of states. A two-state rule always draws state 1. */
  public boolean isSelectable() {
    return rule.getStateCount() > 2;
  }

  /** Selects state 1 if {@code newRule} has another number of states. */
  public void setRule(Rule newRule) {
    if (!newRule.equals(rule)) {
      state = newRule.getStateCount() == rule.getStateCount() ? state : 1;
      rule = newRule;
      listeners.forEach(Runnable::run);
    }
  }

  /** Does nothing unless {@code newState} is a selectable state of the rule. */
  public void selectState(int newState) {
    if (isSelectable() && newState >= 0 && newState < rule.getStateCount() && newState != state) {
      state = newState;
      listeners.forEach(Runnable::run);
    }
  }

  /** Selects the state {@code offset} after the current one. The first state follows the last. */
  public void selectRelativeState(int offset) {
    selectState(Math.floorMod(state + offset, rule.getStateCount()));
  }

  /**
   * Returns what a stroke writes if it starts on {@code firstState}: 0 if that is the drawing
   * state.
   */
  public int computeToggledState(int firstState) {
    // Without a choice of states, a live cell is erased whatever its colour.
    return (isSelectable() ? firstState == state : firstState != 0) ? 0 : state;
  }

  /** Calls {@code listener} now, and after each change of the rule or the state. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }
}
