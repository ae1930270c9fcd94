package lifeboard.engine.volume;

import static lifeboard.engine.volume.Formula.FALSE;
import static lifeboard.engine.volume.Formula.TRUE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lifeboard.engine.volume.Formula.Binary;
import lifeboard.engine.volume.Formula.Operator;
import lifeboard.engine.volume.Formula.Variable;

/** Finds a short {@link Formula} by decomposing a truth table on its variables, in every order. */
final class FormulaSearch {
  private record Goal(long onSet, long offSet, int variableMask) {}

  private final Map<Goal, Formula> solutions = new HashMap<>();

  private FormulaSearch() {}

  /**
   * Returns a formula that is true for {@code onSet}, and false for the disjoint {@code offSet}.
   */
  static Formula findFormula(long onSet, long offSet, int variableCount) {
    return new FormulaSearch().findCheapest(onSet, offSet, (1 << variableCount) - 1);
  }

  private Formula findCheapest(long onSet, long offSet, int variableMask) {
    if (onSet == 0 || offSet == 0) {
      return onSet == 0 ? FALSE : TRUE;
    }
    Goal goal = new Goal(onSet, offSet, variableMask);
    Formula solution = solutions.get(goal);
    if (solution == null) {
      List<Formula> candidates = new ArrayList<>();
      for (int mask = variableMask; mask != 0; mask &= mask - 1) {
        addDecompositions(goal, new Variable(Integer.numberOfTrailingZeros(mask)), candidates);
      }
      solution = Collections.min(candidates, Comparator.comparingInt(Formula::getCost));
      solutions.put(goal, solution);
    }
    return solution;
  }

  private void addDecompositions(Goal goal, Variable variable, List<Formula> candidates) {
    int rest = goal.variableMask & ~(1 << variable.index());
    long on0 = computeCofactor(goal.onSet, variable, false);
    long off0 = computeCofactor(goal.offSet, variable, false);
    long on1 = computeCofactor(goal.onSet, variable, true);
    long off1 = computeCofactor(goal.offSet, variable, true);
    if (((on0 | on1) & (off0 | off1)) == 0) {
      candidates.add(findCheapest(on0 | on1, off0 | off1, rest));
      return;
    }
    if (((on0 | off1) & (off0 | on1)) == 0) {
      candidates.add(combine(Operator.XOR, findCheapest(on0 | off1, off0 | on1, rest), variable));
    }
    Formula low = findCheapest(on0, off0, rest);
    if (on1 == 0) {
      candidates.add(new Binary(Operator.AND_NOT, low, variable));
    } else if (off1 == 0) {
      candidates.add(combine(Operator.OR, low, variable));
    }
    // The positive Davio expansion, which applies to every function.
    long table = low.getTruthTable();
    Formula difference =
        findCheapest((on1 & ~table) | (off1 & table), (on1 & table) | (off1 & ~table), rest);
    candidates.add(combine(Operator.XOR, low, combine(Operator.AND, difference, variable)));
  }

  /** Omits the operation if {@code left} is its identity element. */
  private static Formula combine(Operator operator, Formula left, Formula right) {
    return left.equals(operator == Operator.AND ? TRUE : FALSE)
        ? right
        : new Binary(operator, left, right);
  }

  /** Returns {@code table} with {@code variable} fixed at {@code value}. */
  private static long computeCofactor(long table, Variable variable, boolean value) {
    int distance = 1 << variable.index();
    long half = (value ? table >>> distance : table) & ~variable.getTruthTable();
    return half | half << distance;
  }
}
