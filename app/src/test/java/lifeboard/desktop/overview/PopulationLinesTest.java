package lifeboard.desktop.overview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ServerMessage.ColourPopulations;
import org.junit.jupiter.api.Test;

class PopulationLinesTest {
  private final PopulationLines lines = new PopulationLines();

  @Test
  void hasALineForEachColourThatHasHadCells() {
    lines.addSample(0, 7, new ColourPopulations(0, 0, List.of(0L, 4L, 0L, 0L, 0L, 0L, 0L, 0L, 3L)));
    lines.addSample(1, 5, new ColourPopulations(1, 1, List.of(0L, 5L, 0L, 0L, 0L, 0L, 0L, 0L, 0L)));

    assertThat(lines.listLines())
        .extracting(PopulationLines.Line::colour)
        .containsExactly(1, ColouredRule.NO_OWNER);
    assertThat(lines.listLines().getFirst().series().getBuckets())
        .extracting(PopulationSeries.Bucket::max)
        .containsExactly(4L, 5L);
  }

  @Test
  void returnsToTheTotalWhenColoursAreSwitchedOff() {
    lines.addSample(0, 7, new ColourPopulations(0, 0, List.of(0L, 4L, 0L, 0L, 0L, 0L, 0L, 0L, 3L)));
    lines.addSample(1, 5, null);

    assertThat(lines.listLines()).hasSize(1);
    assertThat(lines.listLines().getFirst().series().getBuckets())
        .extracting(PopulationSeries.Bucket::max)
        .containsExactly(7L, 5L);
  }
}
