package lifeboard.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The notation of a {@link VolumeRule}: {@code 3D}, survival counts, birth counts and a suffix. */
final class VolumeNotation {
  private static final Pattern RULE = Pattern.compile("3d *+([\\d.,]*+)/([\\d.,]*+)([fvceh]?)");
  private static final Pattern INTERVAL = Pattern.compile("(\\d++)(?:\\.\\.(\\d++))?");

  private VolumeNotation() {}

  /** Returns empty if lower-case {@code text} is not in this notation. */
  static Optional<Rule> parse(String text) {
    Matcher rule = RULE.matcher(text);
    if (!rule.matches()) {
      return Optional.empty();
    }
    VolumeNeighbourhood neighbourhood =
        switch (rule.group(3)) {
          case "f", "v" -> VolumeNeighbourhood.FACE;
          case "c" -> VolumeNeighbourhood.CORNER;
          case "e" -> VolumeNeighbourhood.EDGE;
          case "h" -> VolumeNeighbourhood.HEXAHEDRAL;
          default -> VolumeNeighbourhood.MOORE;
        };
    return Optional.of(
        new VolumeRule(neighbourhood, parseCounts(rule.group(1)), parseCounts(rule.group(2))));
  }

  static String format(VolumeRule rule) {
    return "3D"
        + formatCounts(rule.survivalCounts())
        + "/"
        + formatCounts(rule.birthCounts())
        + rule.neighbourhood().getSuffix();
  }

  private static CountSet parseCounts(String text) {
    List<CountSet.Interval> intervals = new ArrayList<>();
    for (String item : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      Matcher interval = INTERVAL.matcher(item);
      if (!interval.matches()) {
        throw new IllegalArgumentException(
            "\"%.20s\" is neither a count nor a range such as 5..7".formatted(item));
      }
      int min = RuleParser.parseNumber(interval.group(1));
      int max = interval.group(2) == null ? min : RuleParser.parseNumber(interval.group(2));
      intervals.add(new CountSet.Interval(min, max));
    }
    return new CountSet(intervals);
  }

  private static String formatCounts(CountSet counts) {
    return counts.intervals().stream()
        .map(each ->
            switch (each.max() - each.min()) {
              case 0 -> String.valueOf(each.min());
              case 1 -> each.min() + "," + each.max();
              default -> each.min() + ".." + each.max();
            })
        .collect(Collectors.joining(","));
  }
}
