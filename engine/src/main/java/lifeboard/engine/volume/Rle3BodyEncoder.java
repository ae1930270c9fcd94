package lifeboard.engine.volume;

import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;

/** Encodes the runs that {@link Rle3BodyDecoder} decodes. */
public final class Rle3BodyEncoder {
  /** Receives {@code tag}, repeated {@code count} times. The count is at least 1. */
  @FunctionalInterface
  public interface TagSink {
    void addTag(int count, char tag);
  }

  private final TagSink sink;
  private int nextX;
  private int lastY;
  private int lastZ;

  private Rle3BodyEncoder(TagSink sink) {
    this.sink = sink;
  }

  /** Encodes {@code stack} relative to {@code origin}, which no cell may precede on any axis. */
  public static void encodeCells(Cells stack, Geometry volume, Voxel origin, TagSink sink) {
    Rle3BodyEncoder encoder = new Rle3BodyEncoder(sink);
    stack.forEachRun((x, row, length) ->
        encoder.encodeRun(
            x - origin.x(),
            row % volume.height() - origin.y(),
            row / volume.height() - origin.z(),
            length));
    sink.addTag(1, '!');
  }

  private void encodeRun(int x, int y, int z, int length) {
    if (z > lastZ) {
      sink.addTag(z - lastZ, '/');
      lastY = 0;
      nextX = 0;
    }
    if (y > lastY) {
      sink.addTag(y - lastY, '$');
      nextX = 0;
    }
    if (x > nextX) {
      sink.addTag(x - nextX, 'b');
    }
    sink.addTag(length, 'o');
    nextX = x + length;
    lastY = y;
    lastZ = z;
  }
}
