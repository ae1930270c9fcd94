package lifeboard.server.registry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateColours;
import lifeboard.protocol.BoardPicture;
import org.junit.jupiter.api.Test;

class PictureRendererTest {
  @Test
  void emptyUnboundedBoardHasOnlyBackground() {
    assertThat(listLivePixels(render(Geometry.UNBOUNDED, Rule.CONWAY, Cells.EMPTY))).isEmpty();
  }

  @Test
  void distantCellsRemainVisible() {
    Cells.Builder cells = new Cells.Builder();
    cells.addAll(Rle.parse("o!").cells(), -1_000_000_000, -5);
    cells.addAll(Rle.parse("o!").cells(), 1_000_000_000, 1_000_000_000);
    BoardPicture picture = render(Geometry.UNBOUNDED, Rule.CONWAY, cells.build());
    assertThat(picture.width()).isBetween(32, 64);
    assertThat(listLivePixels(picture)).hasSize(2);
  }

  @Test
  void statesHaveTheirOwnColours() {
    Rule rule = Rule.parse("B2/S/C3");
    int[] rgb =
        render(new Geometry(3, 1, Edges.DEAD), rule, Rle.parse(".AB!").cells()).decodeRgb(true);
    assertThat(rgb)
        .containsExactly(
            IntStream.range(0, 3)
                .map(state -> StateColours.getRgb(rule, state, true) & 0xffffff)
                .toArray());
  }

  @Test
  void distantSliceIsFainter() {
    // Slices of 2 x 1 cells are stacked: one cell is in the first, and one in the last.
    BoardPicture picture =
        render(
            new Geometry(2, 1, Edges.DEAD, 0, 0, 3),
            Rule.parse("3D4,5/5"),
            Rle.parse("o2$bo!").cells());
    int[] rgb = picture.decodeRgb(false);
    assertThat(rgb[1]).isStrictlyBetween(rgb[0], picture.light().getFirst());
  }

  private static BoardPicture render(Geometry geometry, Rule rule, Cells cells) {
    Life life = new Life(geometry, rule);
    life.add(cells);
    return PictureRenderer.renderPicture(life, cells.getPopulation(), 64);
  }

  private static List<Integer> listLivePixels(BoardPicture picture) {
    int[] rgb = picture.decodeRgb(false);
    return IntStream.range(0, rgb.length)
        .filter(pixel -> rgb[pixel] != picture.light().getFirst())
        .boxed()
        .toList();
  }
}
