package lifeboard.protocol.tile;

import org.jspecify.annotations.Nullable;

/** A tile's zoom and position, in tile coordinates. */
public record TileKey(int zoom, int x, int y) {
  /** The default record hash collides along some diagonals. */
  @Override
  public int hashCode() {
    return x * 0x9E3779B1 + y * 0x85EBCA77 + zoom;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TileKey key && key.x == x && key.y == y && key.zoom == zoom;
  }
}
