package lifeboard.engine.volume;

import java.util.Locale;
import lifeboard.engine.Geometry;

/** An axis of a volume: x runs along its width, y along its height and z along its depth. */
public enum Axis {
  X,
  Y,
  Z;

  /** Returns the component of a vector along this axis. */
  public int select(int x, int y, int z) {
    return switch (this) {
      case X -> x;
      case Y -> y;
      case Z -> z;
    };
  }

  /** Returns the side of {@code volume} along this axis, which is its number of slices. */
  public int getSize(Geometry volume) {
    return select(volume.width(), volume.height(), volume.depth());
  }

  /** Returns the axis along which the columns of a slice of this axis are numbered. */
  public Axis getColumnAxis() {
    return this == X ? Z : X;
  }

  /** Returns the axis along which the rows of a slice of this axis are numbered. */
  public Axis getRowAxis() {
    return this == Y ? Z : Y;
  }

  /** Returns "x", "y" or "z". */
  public String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }
}
