package lifeboard.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Describes rules in English. */
public final class RuleDescriptions {
  private static final int MAX_LISTED_INTERVALS = 8;

  private RuleDescriptions() {}

  /** Returns one sentence that says how {@code rule} computes a generation. */
  public static String describeRule(Rule rule) {
    String text =
        switch (rule) {
          case TwoStateRule twoState -> describeBase(twoState);
          case ColouredRule coloured ->
              describeBase(coloured.base())
                  + "; a newborn cell takes the colour of most of its parents";
          case GenerationsRule generations ->
              describeBase(generations.base()) + describeAgeing(rule);
          case HistoryRule history ->
              describeBase(history.base())
                  + "; further states show where cells have lived, marks and boundaries";
          case SuperRule superRule ->
              describeBase(superRule.base())
                  + "; further states show where cells have lived, marks, boundaries and inherited colours";
          case LargerThanLifeRule larger -> describeLargerThanLife(larger) + describeAgeing(rule);
          case VolumeRule volume ->
              "In three dimensions, counting the live ones among "
                  + volume.neighbourhood().describeNeighbours()
                  + ", "
                  + describeCounts(volume.birthCounts(), volume.survivalCounts());
        };
    return text + (hasBirthOnZero(rule) ? "; " + describeInversion(rule) : "") + ".";
  }

  /** Returns whether empty space is born (B0), so that some generations are shown inverted. */
  public static boolean hasBirthOnZero(Rule rule) {
    return switch (rule) {
      case RangeOneRule rangeOne -> rangeOne.getBase().hasBirthOnZero();
      case LargerThanLifeRule larger -> larger.isBorn(0);
      case VolumeRule _ -> false;
    };
  }

  /** Returns a clause about the emulation of B0 in {@code rule}. */
  public static String describeInversion(Rule rule) {
    return "empty space is born, so "
        + (rule.alternatesByGeneration() ? "odd generations are" : "every generation is")
        + " shown inverted";
  }

  /** Returns, for example, "3, 5 or 34 to 45". {@code counts} must not be empty. */
  public static String formatCounts(CountSet counts) {
    List<String> items = new ArrayList<>();
    for (CountSet.Interval each :
        counts.intervals().stream().limit(MAX_LISTED_INTERVALS).toList()) {
      if (each.max() - each.min() > 1) {
        items.add(String.format(Locale.ROOT, "%,d to %,d", each.min(), each.max()));
      } else {
        IntStream.rangeClosed(each.min(), each.max())
            .forEach(count -> items.add(String.format(Locale.ROOT, "%,d", count)));
      }
    }
    if (counts.intervals().size() > MAX_LISTED_INTERVALS) {
      items.add("certain higher counts");
    }
    String lastItem = items.removeLast();
    return items.isEmpty() ? lastItem : String.join(", ", items) + " or " + lastItem;
  }

  private static String describeBase(TwoStateRule rule) {
    int neighbourCount = rule.neighbourhood().getNeighbourCount();
    if (!rule.isTotalistic()) {
      return "Births and survivals depend on which of a cell's "
          + neighbourCount
          + " neighbours are alive"
          + (RuleFamily.of(rule) == RuleFamily.ISOTROPIC
              ? ", equally in every rotation and reflection"
              : "");
    }
    return "Counting the live cells among its "
        + neighbourCount
        + " neighbours, "
        + describeCounts(collectCounts(rule, false), collectCounts(rule, true));
  }

  private static String describeLargerThanLife(LargerThanLifeRule rule) {
    return (rule.getShape().isWeighted() ? "Adding the weights of" : "Counting")
        + " the live cells in its "
        + rule.getShape().getAdjective()
        + " neighbourhood of range "
        + rule.getRange()
        + (rule.getWeight(0, 0) == 0 ? ", " : ", including itself, ")
        + describeCounts(rule.birthCounts(), rule.survivalCounts());
  }

  private static String describeCounts(CountSet births, CountSet survivals) {
    return "a cell "
        + (births.isEmpty() ? "is never born" : "is born with " + formatCounts(births))
        + " and "
        + (survivals.isEmpty() ? "never survives" : "survives with " + formatCounts(survivals));
  }

  private static String describeAgeing(Rule rule) {
    int dyingStateCount = rule.getStateCount() - 2;
    return dyingStateCount == 0
        ? ""
        : "; a cell that does not survive is dying for "
            + dyingStateCount
            + (dyingStateCount == 1 ? " generation" : " generations");
  }

  private static CountSet collectCounts(TwoStateRule rule, boolean isAlive) {
    Neighbourhood neighbourhood = rule.neighbourhood();
    return new CountSet(
        IntStream.rangeClosed(0, neighbourhood.getNeighbourCount())
            .filter(count -> rule.table().isAliveNext(neighbourhood.createIndex(isAlive, count)))
            .mapToObj(count -> new CountSet.Interval(count, count))
            .toList());
  }
}
