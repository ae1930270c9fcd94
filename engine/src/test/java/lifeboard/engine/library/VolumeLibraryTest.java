package lifeboard.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lifeboard.engine.Life;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class VolumeLibraryTest {
  static final List<LibraryEntry> ENTRIES = PatternLibrary.VOLUME_ENTRIES;

  private static final int MAX_PERIOD = 30;

  @ParameterizedTest
  @FieldSource("ENTRIES")
  void behaviourMatchesSimulation(LibraryEntry entry) {
    assertThat(describeBehaviour(entry)).isEqualTo(entry.behaviour());
  }

  @ParameterizedTest
  @FieldSource("ENTRIES")
  void descriptionGivesThePopulation(LibraryEntry entry) {
    Matcher cellCount = Pattern.compile("(\\d+) cells").matcher(entry.description());

    assertThat(cellCount.results().map(match -> Long.parseLong(match.group(1))))
        .containsExactly(entry.cells().getPopulation());
  }

  @ParameterizedTest
  @ValueSource(strings = {"3D4,5/5", "3D5..7/6"})
  void hasEachCategoryForRule(String rule) {
    assertThat(ENTRIES)
        .filteredOn(entry -> entry.rule().equals(Rule.parse(rule)))
        .extracting(LibraryEntry::getCategory)
        .containsOnly("Spaceship", "Oscillator", "Still life");
  }

  @Test
  void searchFindsOnlyVolumes() {
    assertThat(PatternLibrary.searchEntries("glider", true))
        .extracting(LibraryEntry::name)
        .containsExactly("5766 glider", "4555 glider");
  }

  private static String describeBehaviour(LibraryEntry entry) {
    Voxels initial = entry.toPattern().toVoxels();
    Life life = entry.toPattern().toLife();
    Cuboid start = Volumes.computeBounds(life, entry.geometry());
    for (int period = 1; period <= MAX_PERIOD; period++) {
      life.step(1);
      if (Voxels.copyOf(life, entry.geometry()).equals(initial)) {
        Cuboid end = Volumes.computeBounds(life, entry.geometry());
        if (end.equals(start)) {
          return period == 1 ? "Still life" : "Oscillator, period " + period;
        }
        return "Spaceship, period %d, moves by (%d, %d, %d)"
            .formatted(period, end.x() - start.x(), end.y() - start.y(), end.z() - start.z());
      }
    }
    return "Not periodic";
  }
}
