package lifeboard.engine.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VoxelsTest {
  private static final Voxels SOUP = Volumes.generateSoup(70, 5, 4, 0.5, 1);
  private static final Geometry VOLUME = Geometry.createVolume(90, 20, 30, Edges.DEAD);

  @Test
  void bodyRoundTrips() {
    assertThat(Voxels.parseBody(SOUP.formatBody())).isEqualTo(SOUP);
  }

  @Test
  void trimRemovesEmptyBorder() {
    assertThat(Voxels.parseBody("2/3$bo/4$2bo!").trim().formatBody()).isEqualTo("o/$bo!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"513o!", "512$o!", "512/o!", "o?!", "o3", "99999999999b!"})
  void refusesMalformedOrOversizedBody(String body) {
    assertThatIllegalArgumentException().isThrownBy(() -> Voxels.parseBody(body));
  }

  @ParameterizedTest
  @CsvSource({"X,2o/$bo!", "Y,$2o/o!", "Z,$o/2o!"})
  void flipsAlongAxis(Axis axis, String expectedBody) {
    assertThat(Voxels.parseBody("2o/$o!").flip(axis).formatBody()).isEqualTo(expectedBody);
  }

  @ParameterizedTest
  @EnumSource
  void turnsEachSliceClockwise(Axis axis) {
    Voxels slices = SOUP.orientForSlices(axis);
    Cells expected =
        GridTransform.TURN_RIGHT.apply(
            slices.getLayer(1), new Rect(0, 0, slices.getWidth(), slices.getHeight()));

    assertThat(SOUP.turn(axis, 1).orientForSlices(axis).getLayer(1).translateToOrigin())
        .isEqualTo(expected.translateToOrigin());
  }

  @ParameterizedTest
  @EnumSource
  void oppositeTurnsCancel(Axis axis) {
    assertThat(SOUP.turn(axis, 1).turn(axis, -1)).isEqualTo(SOUP);
  }

  @ParameterizedTest
  @EnumSource
  void orientedPatternIsPlacedAlikeFromEveryAxis(Axis axis) {
    Cells placed = new Slice(axis, 3).placeVoxels(VOLUME, SOUP.orientForSlices(axis), 3, 3);

    assertThat(placed).isEqualTo(SOUP.placeAt(VOLUME, 3, 3, 3));
  }

  @Test
  void copiesWhatWasPlaced() {
    Cells stack = SOUP.placeAt(VOLUME, 7, 11, 13);

    assertThat(Volumes.computeBounds(stack, VOLUME)).isEqualTo(new Cuboid(7, 11, 13, 70, 5, 4));
    assertThat(Voxels.copyOf(stack, VOLUME)).isEqualTo(SOUP);
  }
}
