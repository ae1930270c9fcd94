package lifeboard.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VolumeRuleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3D4..5/5            | 3D4,5/5
          3d7, 5, 6 / 6       | 3D5..7/6
          3D4,5,6,7,9/4,5,7   | 3D4..7,9/4,5,7
          3D0..6/1,3v         | 3D0..6/1,3F
          3D/8c               | 3D/8C
          3D12/e              | 3D12/E
          3D3/3h              | 3D3/3H
          3D/                 | 3D/
          Life 4555           | 3D4,5/5
          """)
  void hasCanonicalString(String text, String expected) {
    assertThat(Rule.parse(text)).hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3D4/0",
        "3D27/5",
        "3D7/1F",
        "3D1/9C",
        "3D13/1E",
        "3D1/13H",
        "3D7..5/6",
        "3D4,,5/5",
        "3D4../5",
        "3D4",
        "3D4/5X",
        "3D4/5/6",
        "3D99999999999/5",
        "3D4,5/5History"
      })
  void refusesInvalidRule(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Rule.parse(text));
  }

  @ParameterizedTest
  @EnumSource
  void neighbourCountMatchesOffsets(VolumeNeighbourhood neighbourhood) {
    assertThat(listOffsets(neighbourhood)).hasSize(neighbourhood.getNeighbourCount());
  }

  /** These are the cells that 3D.lua bears around a single cell in the rule 3D/1H. */
  @Test
  void hexahedralOffsetsMatchGolly() {
    assertThat(listOffsets(VolumeNeighbourhood.HEXAHEDRAL))
        .containsExactlyInAnyOrder(
            "-1,0,1 0,0,1 0,-1,1 0,1,-1 -1,1,0 0,0,-1 1,0,-1 0,1,0 -1,0,0 1,-1,0 1,0,0 0,-1,0"
                .split(" "));
  }

  private static List<String> listOffsets(VolumeNeighbourhood neighbourhood) {
    return IntStream.range(0, 27)
        .mapToObj(index -> new int[] {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1})
        .filter(offset -> neighbourhood.contains(offset[0], offset[1], offset[2]))
        .map(offset -> offset[0] + "," + offset[1] + "," + offset[2])
        .toList();
  }
}
