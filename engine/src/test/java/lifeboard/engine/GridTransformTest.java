package lifeboard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GridTransformTest {
  @ParameterizedTest
  @EnumSource
  void matchesPerCellFormula(GridTransform transform) {
    Random random = new Random(1);
    for (int seed = 0; seed < 30; seed++) {
      Rect frame =
          new Rect(
              random.nextInt(-99, 99),
              random.nextInt(-99, 99),
              random.nextInt(1, 150),
              random.nextInt(1, 150));
      Rect transformedFrame = transform.apply(frame);
      Cells cells = Soup.generateCells(frame, 0.3, seed);
      Cells.Builder expected = new Cells.Builder();
      cells.forEachRun((startX, y, length) -> {
        for (int x = startX; x < startX + length; x++) {
          int column = x - frame.x();
          int row = y - frame.y();
          switch (transform) {
            case FLIP_X -> expected.add(transformedFrame.right() - 1 - column, y);
            case FLIP_Y -> expected.add(x, transformedFrame.bottom() - 1 - row);
            case TURN_RIGHT ->
                expected.add(transformedFrame.right() - 1 - row, transformedFrame.y() + column);
            case TURN_LEFT ->
                expected.add(transformedFrame.x() + row, transformedFrame.bottom() - 1 - column);
          }
        }
      });
      assertThat(transform.apply(cells, frame)).isEqualTo(expected.build());
    }
  }

  @Test
  void twoQuarterTurnsRestoreFrame() {
    Rect frame = new Rect(3, -4, 5, 2);
    assertThat(GridTransform.TURN_RIGHT.apply(frame)).isEqualTo(new Rect(4, -5, 2, 5));
    assertThat(GridTransform.TURN_RIGHT.apply(GridTransform.TURN_RIGHT.apply(frame)))
        .isEqualTo(frame);
  }
}
