package lifeboard.desktop.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.CountSet;
import lifeboard.engine.rule.ExtendedNeighbourhood;
import lifeboard.engine.rule.GenerationsRule;
import lifeboard.engine.rule.HenselClass;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.RangeOneRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.RuleDescriptions;
import lifeboard.engine.rule.RuleFamily;
import lifeboard.engine.rule.StateNames;
import lifeboard.engine.rule.SuperRule;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.text.NumberFormats;

/** Explains any rule in short sentences with figures. */
final class RuleExplanation {
  /** At a longer range, a cell of the figure would be too small to see. */
  private static final int MAX_DRAWN_RANGE = 12;

  /** What the states of a History rule mean, from state 2. */
  private static final List<String> HISTORY_MEANINGS =
      List.of(
          "dead, but was alive.",
          "stays marked when it dies.",
          "stays marked when it is born.",
          "has been alive since it was drawn.",
          "never changes, and kills the live cells next to it.");

  private RuleExplanation() {}

  static List<RuleClause> listClauses(Rule rule) {
    List<RuleClause> clauses = new ArrayList<>();
    switch (rule) {
      case RangeOneRule rangeOne -> addRangeOneClauses(clauses, rangeOne);
      case LargerThanLifeRule larger -> addLargerThanLifeClauses(clauses, larger);
      case VolumeRule volume -> {
        clauses.add(
            new RuleClause(
                "Each cell counts the live ones among "
                    + volume.neighbourhood().describeNeighbours()
                    + "."));
        addCountClauses(clauses, volume.survivalCounts(), volume.birthCounts());
      }
    }
    switch (rule) {
      case VolumeRule _, TwoStateRule _ -> {}
      case ColouredRule _ ->
          clauses.add(new RuleClause("A newborn cell takes the colour of most of its parents."));
      case GenerationsRule _, LargerThanLifeRule _ ->
          addAgeingClause(clauses, rule.getStateCount() - 2);
      case HistoryRule _ -> addHistoryClauses(clauses, rule);
      case SuperRule _ -> {
        addHistoryClauses(clauses, rule);
        addSuperClauses(clauses);
      }
    }
    if (RuleDescriptions.hasBirthOnZero(rule)) {
      clauses.add(new RuleClause("With B0, " + RuleDescriptions.describeInversion(rule) + "."));
    }
    return clauses;
  }

  private static void addRangeOneClauses(List<RuleClause> clauses, RangeOneRule rule) {
    TwoStateRule base = rule.getBase();
    switch (base.neighbourhood()) {
      case MOORE -> {}
      case HEXAGONAL -> clauses.add(new RuleClause("Cells are hexagons, with six neighbours."));
      case VON_NEUMANN ->
          clauses.add(
              new RuleClause(
                  "Only the four cells that share a side with a cell are its neighbours."));
    }
    if (base.isTotalistic()) {
      clauses.addAll(CountClauses.listClauses(rule));
    } else if (RuleFamily.of(base) == RuleFamily.ISOTROPIC) {
      clauses.add(
          new RuleClause(
              "The positions of the neighbours matter. Each arrangement also applies rotated or reflected."));
      clauses.add(createIsotropicClause(base, true));
      clauses.add(createIsotropicClause(base, false));
    } else {
      clauses.add(
          new RuleClause(
              "The rule string is a table of every arrangement of the neighbours, so direction can matter."));
      clauses.add(
          new RuleClause(
              "Of the %d arrangements, a live cell survives in %d, and a dead cell is born in %d."
                  .formatted(
                      1 << base.neighbourhood().getNeighbourCount(),
                      countArrangements(base, true),
                      countArrangements(base, false))));
    }
  }

  /** Names the counts that apply in every arrangement, and draws the arrangements of the others. */
  private static RuleClause createIsotropicClause(TwoStateRule rule, boolean isAlive) {
    List<Integer> wholeCounts = new ArrayList<>();
    List<HenselClass> drawnClasses = new ArrayList<>();
    for (int count = 0; count <= rule.neighbourhood().getNeighbourCount(); count++) {
      List<HenselClass> classes = HenselClass.listByCount(count);
      List<HenselClass> matches =
          classes.stream().filter(each -> each.isAliveNext(rule.table(), isAlive)).toList();
      if (matches.size() == classes.size()) {
        wholeCounts.add(count);
      } else {
        drawnClasses.addAll(matches);
      }
    }
    if (wholeCounts.isEmpty() && drawnClasses.isEmpty()) {
      return new RuleClause(isAlive ? "No live cell survives." : "No cell is ever born.");
    }
    String subject = isAlive ? "A live cell survives" : "A dead cell is born";
    String counts =
        wholeCounts.isEmpty()
            ? ""
            : " with " + CountClauses.appendNeighboursNoun(CountClauses.formatCounts(wholeCounts));
    return drawnClasses.isEmpty()
        ? new RuleClause(subject + counts + ".")
        : new RuleClause(
            subject + (counts.isEmpty() ? "" : counts + ", or") + " in these arrangements:",
            new RuleFigure.Arrangements(drawnClasses, isAlive));
  }

  private static long countArrangements(TwoStateRule rule, boolean isAlive) {
    return IntStream.range(0, 1 << rule.neighbourhood().getNeighbourCount())
        .map(bits -> Integer.expand(bits, rule.neighbourhood().getMask()))
        .filter(cells -> rule.table().isAliveNext(cells | (isAlive ? TransitionTable.CENTRE : 0)))
        .count();
  }

  private static void addLargerThanLifeClauses(List<RuleClause> clauses, LargerThanLifeRule rule) {
    boolean isReduced = rule.getRange() > MAX_DRAWN_RANGE && !rule.getShape().hasExplicitWeights();
    clauses.add(
        new RuleClause(
            "Each cell %s the live cells in its %s neighbourhood of range %d, %s itself%s:"
                .formatted(
                    rule.getShape().isWeighted() ? "adds the weights of" : "counts",
                    rule.getShape().getAdjective(),
                    rule.getRange(),
                    rule.getWeight(0, 0) == 0 ? "without" : "including",
                    isReduced ? " (drawn at range " + MAX_DRAWN_RANGE + ")" : ""),
            new RuleFigure.Shape(
                isReduced
                    ? new ExtendedNeighbourhood(rule.getShape(), MAX_DRAWN_RANGE)
                    : rule.neighbourhood())));
    addCountClauses(clauses, rule.survivalCounts(), rule.birthCounts());
    clauses.add(
        new RuleClause(
            "The highest possible count is "
                + NumberFormats.formatGrouped(rule.getMaxCount())
                + "."));
  }

  private static void addCountClauses(
      List<RuleClause> clauses, CountSet survivalCounts, CountSet birthCounts) {
    clauses.add(
        new RuleClause(
            survivalCounts.isEmpty()
                ? "No live cell survives."
                : "A live cell survives if its count is "
                    + RuleDescriptions.formatCounts(survivalCounts)
                    + "."));
    clauses.add(
        new RuleClause(
            birthCounts.isEmpty()
                ? "No cell is ever born."
                : "A dead cell is born if its count is "
                    + RuleDescriptions.formatCounts(birthCounts)
                    + "."));
  }

  private static void addAgeingClause(List<RuleClause> clauses, int dyingStateCount) {
    if (dyingStateCount > 0) {
      clauses.add(
          new RuleClause(
              "A cell that does not survive is dying for %s. Until it is dead, it does not count as a live neighbour, and cannot be born."
                  .formatted(
                      dyingStateCount == 1 ? "one generation" : dyingStateCount + " generations"),
              new RuleFigure.Ageing()));
    }
  }

  private static void addHistoryClauses(List<RuleClause> clauses, Rule rule) {
    for (int state = HistoryRule.HISTORY; state <= HistoryRule.BOUNDARY; state++) {
      clauses.add(
          new RuleClause(
              StateNames.getName(rule, state)
                  + ": "
                  + HISTORY_MEANINGS.get(state - HistoryRule.HISTORY),
              new RuleFigure.Swatch(state)));
    }
  }

  private static void addSuperClauses(List<RuleClause> clauses) {
    clauses.add(
        new RuleClause(
            "Second mark: like the first, but a boundary erases it.", new RuleFigure.Swatch(7)));
    clauses.add(
        new RuleClause(
            "Colours: alive, and passed on to the cells that they give birth to.",
            new RuleFigure.Swatch(9)));
    clauses.add(
        new RuleClause("No trail: colours that leave no history.", new RuleFigure.Swatch(13)));
    clauses.add(
        new RuleClause(
            "Labels: dead cells that change when a pattern touches them.",
            new RuleFigure.Swatch(16)));
  }
}
