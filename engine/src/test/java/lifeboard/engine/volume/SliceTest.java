package lifeboard.engine.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SliceTest {
  private static final Geometry TORUS = Geometry.createVolume(70, 75, 67, Edges.WRAP);
  private static final Geometry BOX = Geometry.createVolume(70, 75, 67, Edges.DEAD);
  private static final Cells SOUP = Soup.generateCells(TORUS.getExtent(), 0.3, 1);

  @ParameterizedTest
  @CsvSource({"X,67,75,5,2,1", "Y,70,67,1,5,2", "Z,70,75,1,2,5"})
  void hasItsOwnCoordinates(Axis axis, int width, int height, int x, int y, int z) {
    Slice slice = new Slice(axis, 5);

    assertThat(slice.getGeometry(TORUS)).isEqualTo(new Geometry(width, height, Edges.WRAP));
    assertThat(slice.toVoxel(1, 2)).isEqualTo(new Voxel(x, y, z));
    assertThat(slice.mapCells(TORUS, Cells.of(1, 2))).isEqualTo(Cells.of(x, z * 75 + y));
  }

  @ParameterizedTest
  @CsvSource({"X,0", "X,65", "Y,0", "Y,74", "Z,0", "Z,66"})
  void viewHasTheCellsOfItsPlane(Axis axis, int index) {
    Slice slice = new Slice(axis, index);
    Cells plane = slice.mapCells(TORUS, Cells.createFilled(slice.getGeometry(TORUS).getExtent()));

    Cells viewed = Cells.copyOf(slice.createView(TORUS, SOUP), Geometry.UNBOUNDED.getExtent());

    assertThat(slice.mapCells(TORUS, viewed)).isEqualTo(SOUP.intersect(plane));
  }

  @ParameterizedTest
  @EnumSource
  void viewReadsOnlyTheRequestedBlock(Axis axis) {
    long[] cellCount = {0};
    BlockSource stack = (area, _) -> cellCount[0] += area.area();

    new Slice(axis, 9)
        .createView(Geometry.createVolume(512, 512, 512, Edges.DEAD), stack)
        .forEachBlock(new Rect(70, 70, 10, 10), (_, _, _) -> {});

    assertThat(cellCount[0]).isEqualTo(64 * 64);
  }

  @ParameterizedTest
  @EnumSource
  void mapsAreaAcrossWrappingEdges(Axis axis) {
    Slice slice = new Slice(axis, 3);
    Rect area = new Rect(-2, 65, 6, 14);

    Cells covered =
        slice.mapArea(TORUS, area).stream()
            .map(Cells::createFilled)
            .reduce(Cells.EMPTY, Cells::xor);

    assertThat(covered).isEqualTo(slice.mapCells(TORUS, Cells.createFilled(area)));
  }

  @Test
  void placesLayersInFollowingSlicesAcrossEdges() {
    Cells placed = new Slice(Axis.X, 69).placeVoxels(TORUS, Voxels.parseBody("o/bo!"), 66, 4);

    assertThat(placed).isEqualTo(Cells.of(69, 66 * 75 + 4).union(Cells.of(0, 4)));
  }

  @ParameterizedTest
  @CsvSource({"66,0,0", "0,69,0", "0,0,74"})
  void refusesVoxelsBeyondDeadEdge(int index, int column, int row) {
    assertThatExceptionOfType(OffBoardException.class)
        .isThrownBy(() ->
            new Slice(Axis.Z, index).placeVoxels(BOX, Voxels.parseBody("o/$bo!"), column, row));
  }

  @ParameterizedTest
  @CsvSource({"X,70", "Y,-1", "Z,67"})
  void refusesIndexOutsideVolume(Axis axis, int index) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Slice(axis, index).createView(BOX, SOUP));
  }
}
