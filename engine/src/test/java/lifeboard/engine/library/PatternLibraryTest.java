package lifeboard.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.analysis.Classification.Spaceship;
import lifeboard.engine.analysis.PatternClassifier;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternLibraryTest {
  static final List<LibraryEntry> ENTRIES = PatternLibrary.ENTRIES;

  /** After this many generations the debris behind every puffer is periodic. */
  private static final int WARM_UP_GENERATIONS = 2880;

  private static final int MAX_PERIOD = 300;
  private static final int TWO_GLIDERS_POPULATION = 10;

  @ParameterizedTest
  @FieldSource("ENTRIES")
  void descriptionMatchesSimulation(LibraryEntry entry) {
    String observed =
        switch (entry.getCategory()) {
          case "Gun", "Puffer" -> describeGrowth(entry);
          case "Methuselah", "Figure" -> entry.getCategory() + ", " + describeLifespan(entry);
          default ->
              PatternClassifier.classify(entry.cells(), Geometry.UNBOUNDED, entry.rule())
                  .formatDescription();
        };
    assertThat(observed).isEqualTo(entry.behaviour());

    Matcher cellCountMatcher = Pattern.compile("(\\d+) cells").matcher(entry.description());
    while (cellCountMatcher.find()) {
      assertThat(entry.cells().getPopulation())
          .isEqualTo(Long.parseLong(cellCountMatcher.group(1)));
    }
  }

  @Test
  void containsAtLeastFortyEntriesAcrossAllCategories() {
    assertThat(ENTRIES).hasSizeGreaterThanOrEqualTo(40);
    assertThat(ENTRIES).extracting(LibraryEntry::name).doesNotHaveDuplicates().contains("Infinity");
    assertThat(PatternLibrary.getCategories())
        .contains("Still life", "Oscillator", "Spaceship", "Gun", "Puffer", "Methuselah");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "isotropic",
        "hexagonal",
        "von Neumann",
        "B0",
        "LifeHistory",
        "Generations rule",
        "Larger than Life"
      })
  void searchFindsPatternsOfEachRuleFamily(String family) {
    assertThat(PatternLibrary.searchEntries(family))
        .filteredOn(entry -> !entry.toPattern().getRuleOrDefault().equals(Rule.CONWAY))
        .hasSizeGreaterThanOrEqualTo(2);
  }

  @Test
  void searchMatchesEntriesThatContainEveryWord() {
    assertThat(PatternLibrary.searchEntries("  ")).isEqualTo(ENTRIES);
    assertThat(PatternLibrary.searchEntries("gosper 46"))
        .extracting(LibraryEntry::name)
        .containsExactly("Twin bees shuttle", "New gun");
    assertThat(PatternLibrary.searchEntries("unicorn")).isEmpty();
  }

  @Test
  void searchRanksNameMatchesFirst() {
    assertThat(PatternLibrary.searchEntries("GLIDER").getFirst().name()).isEqualTo("Glider");
    assertThat(PatternLibrary.searchEntries("guns").subList(0, 4))
        .extracting(LibraryEntry::getCategory)
        .containsOnly("Gun");
    assertThat(PatternLibrary.searchEntries("gun gosper").getFirst().name())
        .isEqualTo("Gosper glider gun");
  }

  /**
   * Finds the generation from which the population has period 2, as it does for ash and escaping
   * gliders.
   */
  private static String describeLifespan(LibraryEntry entry) {
    Life life = entry.toPattern().toLife();
    long[] populations = new long[20_000];
    for (int generation = 0; generation < populations.length; generation++) {
      populations[generation] = life.population();
      life.step(1);
    }
    int settledGeneration = populations.length - 2;
    while (settledGeneration > 0
        && populations[settledGeneration - 1] == populations[settledGeneration + 1]) {
      settledGeneration--;
    }
    String outcome = populations[settledGeneration] == 0 ? "dies" : "settles";
    return String.format(Locale.ROOT, "%s at generation %,d", outcome, settledGeneration);
  }

  /**
   * Finds the smallest period in which the engine recurs and the population grows by a constant
   * amount.
   */
  private static String describeGrowth(LibraryEntry entry) {
    Life life = entry.toPattern().toLife();
    life.step(WARM_UP_GENERATIONS);
    List<Cells> generations = new ArrayList<>();
    while (generations.size() < 2 * MAX_PERIOD) {
      generations.add(life.copyCells());
      life.step(1);
    }
    return IntStream.rangeClosed(1, MAX_PERIOD)
        .filter(period -> growsSteadily(generations, period))
        .boxed()
        .flatMap(PatternLibraryTest::streamDisplacements)
        .filter(displacement -> engineRecurs(entry.cells().getBounds(), generations, displacement))
        .map(displacement ->
            (displacement.dx() == 0 && displacement.dy() == 0
                    ? "Gun"
                    : "Puffer, " + displacement.formatSpeed())
                + (", period " + displacement.period()))
        .findFirst()
        .orElse("No steady growth");
  }

  /** Fastest first, because a puffer's debris is periodic too, and the engine is at its front. */
  private static Stream<Spaceship> streamDisplacements(int period) {
    return IntStream.iterate(period / 2, distance -> distance >= 0, distance -> distance - 1)
        .boxed()
        .flatMap(distance ->
            IntStream.range(0, 9)
                .filter(direction -> (direction == 4) == (distance == 0))
                .mapToObj(direction ->
                    new Spaceship(
                        period, distance * (direction % 3 - 1), distance * (direction / 3 - 1))));
  }

  private static boolean growsSteadily(List<Cells> generations, int period) {
    IntToLongFunction gain =
        generation ->
            generations.get(generation + period).getPopulation()
                - generations.get(generation).getPopulation();
    return gain.applyAsLong(0) > 0
        && IntStream.range(0, MAX_PERIOD).mapToLong(gain).distinct().count() == 1;
  }

  /**
   * Returns whether the cells on the path of {@code displacement} recur, and are more than ash or a
   * glider stream.
   */
  private static boolean engineRecurs(Rect start, List<Cells> generations, Spaceship displacement) {
    int x = WARM_UP_GENERATIONS * displacement.dx() / displacement.period();
    int y = WARM_UP_GENERATIONS * displacement.dy() / displacement.period();
    Rect startArea = new Rect(x, y, start.width(), start.height());
    Rect endArea =
        new Rect(x + displacement.dx(), y + displacement.dy(), start.width(), start.height());
    Cells engine = Cells.copyOf(generations.getFirst(), startArea);
    return engine.getPopulation() > TWO_GLIDERS_POPULATION
        && !engine.equals(Cells.copyOf(generations.get(2), startArea))
        && engine
            .translate(displacement.dx(), displacement.dy())
            .equals(Cells.copyOf(generations.get(displacement.period()), endArea));
  }
}
