package lifeboard.desktop.overview;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The lines of the population chart: the total, or on a board with colours one for each colour. */
final class PopulationLines {
  /**
   * One line of the chart.
   *
   * @param colour an owner's colour or {@link ColouredRule#NO_OWNER}; null for the total
   */
  record Line(@Nullable Integer colour, PopulationSeries series) {}

  private final PopulationSeries total = new PopulationSeries();

  /** Indexed by colour; empty on a board without colours. */
  private List<PopulationSeries> seriesByColour = List.of();

  /**
   * {@code colourCounts} is null on a board without colours, and may be of an earlier generation.
   */
  void addSample(
      long generation, long population, ServerMessage.@Nullable ColourPopulations colourCounts) {
    total.addSample(generation, population);
    if (colourCounts == null) {
      seriesByColour = List.of();
      return;
    }
    if (seriesByColour.isEmpty()) {
      seriesByColour =
          Stream.generate(PopulationSeries::new).limit(ColouredRule.NO_OWNER + 1).toList();
    }
    for (int colour = 0; colour < seriesByColour.size(); colour++) {
      seriesByColour
          .get(colour)
          .addSample(colourCounts.generation(), colourCounts.counts().get(colour));
    }
  }

  /** Omits the colours that have had no cells. The lines cover the same generations. */
  List<Line> listLines() {
    List<Line> lines =
        IntStream.range(0, seriesByColour.size())
            .mapToObj(colour -> new Line(colour, seriesByColour.get(colour)))
            .filter(line -> line.series().getBuckets().stream().anyMatch(each -> each.max() > 0))
            .toList();
    return lines.isEmpty() ? List.of(new Line(null, total)) : lines;
  }
}
