package lifeboard.engine.multistate;

import java.util.List;
import java.util.function.Function;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Word;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.GenerationsRule;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.SuperRule;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;

/**
 * A multi-state rule as bitwise operations on planes, for any memory layout. A step has two stages:
 * each {@link NeighbourhoodTerm} reduces the 3 x 3 cells around a cell to one bit, and {@link
 * #emitNextState} combines those bits with the cell's own state.
 *
 * <p>Implementations are immutable, and equal if they emit the same code.
 */
public interface PlaneLogic {
  /**
   * Returns the cheapest logic that steps {@code rule} on a board whose states are at most {@code
   * maxState}. It remains valid for every later generation of that board.
   *
   * @throws IllegalArgumentException if {@code rule} is not a Generations, History or Super rule
   */
  static PlaneLogic forRule(Rule rule, int maxState) {
    return switch (rule) {
      case GenerationsRule generations -> new GenerationsLogic(generations);
      case HistoryRule(TwoStateRule base) ->
          new HistoryLogic(base, maxState >= HistoryRule.BOUNDARY);
      case SuperRule(TwoStateRule base) ->
          maxState > HistoryRule.BOUNDARY
              ? new SuperLogic(base)
              : forRule(new HistoryRule(base), maxState);
      case TwoStateRule _, ColouredRule _, LargerThanLifeRule _, VolumeRule _ ->
          throw new IllegalArgumentException(
              "rule must be a Generations, History or Super rule, but was " + rule);
    };
  }

  /** Returns the two-state rule whose table the first term has. */
  TwoStateRule base();

  /** Returns the number of planes that it reads and writes. Higher planes must be zero. */
  int getPlaneCount();

  /** Returns the terms that {@link #emitNextState} reads. */
  List<NeighbourhoodTerm> getTerms();

  /**
   * Emits the next state of {@code cells}, and returns its planes.
   *
   * @param terms returns the value of one of {@link #getTerms} for these cells
   */
  Word[] emitNextState(KernelCode code, StateWords cells, Function<NeighbourhoodTerm, Word> terms);
}
