package lifeboard.engine.volume;

import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.VolumeRule;

/** The reference stepper, which counts each cell's neighbours one by one. */
public final class NaiveVolume {
  private NaiveVolume() {}

  /** Returns the generation after {@code stack}. */
  public static Cells stepOnce(Cells stack, Geometry volume, VolumeRule rule) {
    int width = volume.width();
    int height = volume.height();
    int depth = volume.depth();
    byte[] counts = new byte[width * height * depth];
    stack.forEachRun((left, row, length) -> {
      for (int x = left; x < left + length; x++) {
        for (int offset = 0; offset < 27; offset++) {
          int dx = offset % 3 - 1;
          int dy = offset / 3 % 3 - 1;
          int dz = offset / 9 - 1;
          int targetX = mapCoordinate(x - dx, width, volume);
          int targetY = mapCoordinate(row % height - dy, height, volume);
          int targetZ = mapCoordinate(row / height - dz, depth, volume);
          if (rule.neighbourhood().contains(dx, dy, dz) && (targetX | targetY | targetZ) >= 0) {
            counts[(targetZ * height + targetY) * width + targetX]++;
          }
        }
      }
    });
    Cells.Builder next = new Cells.Builder();
    for (int index = 0; index < counts.length; index++) {
      if (rule.isAliveNext(stack.isAlive(index % width, index / width), counts[index])) {
        next.add(index % width, index / width);
      }
    }
    return next.build();
  }

  private static int mapCoordinate(int coordinate, int size, Geometry volume) {
    if (volume.edges() == Edges.WRAP) {
      return Math.floorMod(coordinate, size);
    }
    return coordinate < size ? coordinate : -1;
  }
}
