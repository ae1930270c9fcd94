package lifeboard.desktop.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.VolumeRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewBoardFormTest {
  @Test
  void twoDimensionalBoardIgnoresOtherOptions() {
    assertThat(
            new NewBoardForm(false, "x", "", "0", Edges.WRAP, VolumeRule.BAYS_4555)
                .toInitialPattern())
        .isEmpty();
  }

  @Test
  void threeDimensionalBoardHasChosenGeometryAndRule() {
    Pattern pattern =
        new NewBoardForm(true, "1", "20", "512", Edges.DEAD, VolumeRule.BAYS_4555)
            .toInitialPattern()
            .orElseThrow();

    assertThat(pattern.geometry()).isEqualTo(Geometry.createVolume(1, 20, 512, Edges.DEAD));
    assertThat(pattern.rule()).isEqualTo(VolumeRule.BAYS_4555);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "513", "ten"})
  void rejectsInvalidDepth(String depth) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            new NewBoardForm(true, "8", "8", depth, Edges.WRAP, VolumeRule.BAYS_5766)
                ::toInitialPattern);
  }
}
