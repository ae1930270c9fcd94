package lifeboard.engine.pattern;

import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Rle3BodyEncoder;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;

/** Writes one 3-D pattern as RLE3. */
final class Rle3Writer {
  private Rle3Writer() {}

  static void write(Pattern pattern, BufferedTextWriter out) {
    Cuboid bounds = Volumes.computeBounds(pattern.cells(), pattern.geometry());
    Voxel origin = new Voxel(bounds.x(), bounds.y(), bounds.z());
    out.append(Rle3Header.formatFirstLine(pattern, origin)).append('\n');
    PatternMetadata.write(pattern, "#N ", "#O ", "#C ", out);
    out.append("x=").appendInt(bounds.width()).append(" y=").appendInt(bounds.height());
    out.append(" z=")
        .appendInt(bounds.depth())
        .append(" rule=" + pattern.getRuleOrDefault())
        .append('\n');
    Rle3BodyEncoder.encodeCells(
        pattern.cells(), pattern.geometry(), origin, new RleTokenWriter(out)::writeToken);
    out.append('\n');
  }
}
