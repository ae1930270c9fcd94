package lifeboard.desktop.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.desktop.model.Areas;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;

/** The patterns that the tour asks for. */
enum TourShape {
  BLINKER("3o!"),
  GLIDER("bo$2bo$3o!", "obo$b2o$bo!");

  private static final int ORIENTATION_COUNT = 8;

  /** Each phase in each orientation, at the origin. */
  @SuppressWarnings("ImmutableEnumChecker") // The list and its elements are immutable.
  private final List<Cells> variants;

  TourShape(String... phases) {
    variants =
        Stream.of(phases)
            .map(rle -> Rle.parse(rle).cells())
            .flatMap(cells ->
                IntStream.range(0, ORIENTATION_COUNT).mapToObj(index -> orientCells(cells, index)))
            .distinct()
            .toList();
  }

  Cells getCells() {
    return variants.getFirst();
  }

  /** Returns whether {@code cells} contains this shape with a margin of one dead cell. */
  boolean isIsolatedIn(Cells cells) {
    List<Rect> runs = new ArrayList<>();
    cells.forEachRun((x, y, length) -> runs.add(new Rect(x, y, length, 1)));
    return runs.stream()
        .anyMatch(run -> variants.stream().anyMatch(variant -> startsAt(cells, variant, run)));
  }

  /** Aligns the first live cell of {@code variant} with the start of {@code run}. */
  private static boolean startsAt(Cells cells, Cells variant, Rect run) {
    int firstColumn = 0;
    while (!variant.isAlive(firstColumn, 0)) {
      firstColumn++;
    }
    Cells expected = variant.translate(run.x() - firstColumn, run.y());
    return Cells.copyOf(cells, Areas.addMargin(expected.getBounds(), 1)).equals(expected);
  }

  /** The three bits of {@code orientationIndex} flip x, flip y and transpose. */
  private static Cells orientCells(Cells cells, int orientationIndex) {
    Cells.Builder builder = new Cells.Builder();
    cells.forEachRun((left, top, length) -> {
      for (int column = left; column < left + length; column++) {
        int x = (orientationIndex & 1) == 0 ? column : -column;
        int y = (orientationIndex & 2) == 0 ? top : -top;
        boolean isTransposed = (orientationIndex & 4) != 0;
        builder.add(isTransposed ? y : x, isTransposed ? x : y);
      }
    });
    return builder.build().translateToOrigin();
  }
}
