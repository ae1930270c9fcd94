package lifeboard.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import org.junit.jupiter.api.Test;

class LibraryScopeTest {
  @Test
  void twoDimensionalBoardGetsEveryTwoDimensionalPattern() {
    assertThat(new LibraryScope(Rule.CONWAY).searchEntries("")).isEqualTo(PatternLibrary.ENTRIES);
  }

  @Test
  void threeDimensionalBoardGetsPatternsOfItsRule() {
    assertThat(new LibraryScope(VolumeRule.BAYS_4555).searchEntries(""))
        .extracting(LibraryEntry::rule)
        .containsOnly(VolumeRule.BAYS_4555);
  }

  @Test
  void ruleWithoutPatternsGetsEveryThreeDimensionalPattern() {
    assertThat(new LibraryScope(Rule.parse("3D1/2")).searchEntries(""))
        .isEqualTo(PatternLibrary.VOLUME_ENTRIES);
  }
}
