package lifeboard.desktop.canvas;

import static java.util.Objects.requireNonNullElse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import lifeboard.engine.Rect;
import lifeboard.protocol.tile.TileKey;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ViewportTiles} as one byte per sample, in row-major order, for {@link BoardPainter}. At
 * zoom level 0 the byte is a {@link ColourMode} index, which depends on earlier frames; at other
 * levels it is a density. For a multi-state rule it is the state at level 0, and the other levels
 * have a second byte with the state.
 */
final class ColourIndexBuffer {
  private static final VarHandle LONG_VIEW =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** Maps eight bits to eight bytes, with 0xff for each set bit. */
  private static final long[] BITS_TO_BYTE_MASK = new long[256];

  private static final int WORDS_PER_ROW = 4;

  /** A zoomed-out tile with at most this many nonzero words has its samples enlarged. */
  private static final int MAX_SPARSE_TILE_WORDS = 12;

  static {
    for (int bits = 1; bits < BITS_TO_BYTE_MASK.length; bits++) {
      BITS_TO_BYTE_MASK[bits] = BITS_TO_BYTE_MASK[bits >> 1] << Byte.SIZE | (bits & 1) * 0xffL;
    }
  }

  private Viewport viewport = Viewport.NONE;
  private ColourMode colourMode = ColourMode.PLAIN;
  private long generation;
  private boolean isMultiState;
  private byte[] indices = {};

  /** The state of each zoomed-out sample of a multi-state rule; otherwise empty. */
  private byte[] sampleStates = {};

  private @Nullable ViewTile[] tiles = {};

  /** Makes the next update start afresh, as it does for an earlier generation. */
  void clearHistory() {
    generation = Long.MAX_VALUE;
  }

  void updateIndices(
      ViewportTiles viewportTiles,
      long newGeneration,
      ColourMode newMode,
      boolean newIsMultiState) {
    boolean continuous =
        newMode == colourMode && newIsMultiState == isMultiState && newGeneration >= generation;
    boolean stepped = continuous && newGeneration > generation;
    boolean viewportChanged = !continuous || !viewportTiles.getViewport().equals(viewport);
    colourMode = newMode;
    isMultiState = newIsMultiState;
    generation = newGeneration;
    if (viewportChanged) {
      reallocateIndices(viewportTiles.getViewport(), continuous);
    }
    @Nullable ViewTile[] previousTiles = tiles;
    tiles = new ViewTile[(int) viewport.getTileCount()];
    for (ViewTile tile : viewportTiles.getTiles()) {
      tiles[
              (tile.getKey().y() - viewport.y()) * viewport.width()
                  + tile.getKey().x()
                  - viewport.x()] =
          tile;
    }
    boolean updateAll =
        viewportChanged
            || (stepped && viewport.zoom() == 0 && !isMultiState && colourMode.changesWithAge());
    ViewTile empty = ViewTile.empty(new TileKey(viewport.zoom(), 0, 0));
    for (int i = 0; i < tiles.length; i++) {
      if (updateAll || !Objects.equals(tiles[i], previousTiles[i])) {
        int tileOffset = (i / viewport.width() * getWidth() + i % viewport.width()) * ViewTile.SIDE;
        ViewTile tile = requireNonNullElse(tiles[i], empty);
        if (viewport.zoom() > 0) {
          updateDensityTile(tile, tileOffset);
        } else if (isMultiState) {
          expandStates(tile, tileOffset, indices);
        } else {
          updateCellTile(tile, tileOffset, stepped);
        }
      }
    }
  }

  /**
   * Writes the colour of one sample to each element of {@code line}.
   *
   * @param rowOffset from {@link #getRowOffset}
   * @param columns the {@link #getColumnOffset} of each sample
   * @param colours the RGB value of each index or, if samples have states, of each {@code 256 *
   *     density + state}
   */
  void sampleRow(int rowOffset, int[] columns, int[] colours, int[] line) {
    byte[] values = indices;
    if (rowOffset < 0) {
      Arrays.fill(line, colours[0]);
    } else if (sampleStates.length == 0) {
      for (int x = 0; x < line.length; x++) {
        int column = columns[x];
        line[x] = colours[column < 0 ? 0 : values[rowOffset + column] & 0xff];
      }
    } else {
      for (int x = 0; x < line.length; x++) {
        line[x] = colours[columns[x] < 0 ? 0 : getShadedStateIndex(rowOffset + columns[x])];
      }
    }
  }

  /**
   * Returns the offset of cell column {@code x} within a row, or a negative value outside the
   * viewport.
   */
  int getColumnOffset(int x) {
    int column = (x >> viewport.zoom()) - viewport.x() * ViewTile.SIDE;
    return column < getWidth() ? column : -1;
  }

  /**
   * Returns the offset at which cell row {@code y} starts, or a negative value outside the
   * viewport.
   */
  int getRowOffset(int y) {
    int row = (y >> viewport.zoom()) - viewport.y() * ViewTile.SIDE;
    return row >= 0 && row < viewport.height() * ViewTile.SIDE ? row * getWidth() : -1;
  }

  /**
   * Returns the index of a cell's colour, as {@link #sampleRow} computes it, or 0 outside the
   * viewport.
   */
  int getIndex(int x, int y) {
    if (getColumnOffset(x) < 0 || getRowOffset(y) < 0) {
      return 0;
    }
    int offset = getRowOffset(y) + getColumnOffset(x);
    return sampleStates.length == 0 ? indices[offset] & 0xff : getShadedStateIndex(offset);
  }

  private int getShadedStateIndex(int offset) {
    return indices[offset] << Byte.SIZE | (sampleStates[offset] & 0xff);
  }

  private int getWidth() {
    return viewport.width() * ViewTile.SIDE;
  }

  private void reallocateIndices(Viewport newViewport, boolean preserveOverlap) {
    int width = newViewport.width() * ViewTile.SIDE;
    byte[] newIndices = new byte[width * newViewport.height() * ViewTile.SIDE];
    Arrays.fill(newIndices, colourMode.getInitialIndex());
    if (preserveOverlap && viewport.zoom() == 0 && newViewport.zoom() == 0) {
      Rect overlap = viewport.toCellBounds().intersection(newViewport.toCellBounds());
      for (int y = overlap.y(); y < overlap.bottom(); y++) {
        int to =
            (y - newViewport.y() * ViewTile.SIDE) * width
                + (overlap.x() - newViewport.x() * ViewTile.SIDE);
        System.arraycopy(
            indices,
            getRowOffset(y) + getColumnOffset(overlap.x()),
            newIndices,
            to,
            overlap.width());
      }
    }
    indices = newIndices;
    sampleStates = new byte[isMultiState && newViewport.zoom() > 0 ? newIndices.length : 0];
    viewport = newViewport;
  }

  private void updateCellTile(ViewTile tile, int tileOffset, boolean stepped) {
    int randomSeed = (int) generation * 617 + tileOffset / ViewTile.SIDE * 31;
    for (int row = 0; row < ViewTile.SIDE; row++) {
      long cells = tile.getWord(row);
      int start = tileOffset + row * getWidth();
      for (int column = 0; column < ViewTile.SIDE; column += Byte.SIZE) {
        long live = BITS_TO_BYTE_MASK[(int) (cells >>> column) & 0xff];
        long previous = (long) LONG_VIEW.get(indices, start + column);
        LONG_VIEW.set(
            indices,
            start + column,
            colourMode.computeNextIndices(previous, live, stepped, randomSeed++));
      }
    }
  }

  /** Writes the state of each sample of {@code tile} to {@code target}. */
  private void expandStates(ViewTile tile, int tileOffset, byte[] target) {
    int layerCount = tile.getStateLayerCount();
    for (int row = 0; row < ViewTile.SIDE; row++) {
      int start = tileOffset + row * getWidth();
      for (int column = 0; column < ViewTile.SIDE; column += Byte.SIZE) {
        long states = 0;
        if (viewport.zoom() == 0) {
          for (int plane = 0; plane <= layerCount; plane++) {
            int bits = (int) (tile.getWord(plane * ViewTile.SIDE + row) >>> column) & 0xff;
            states |= BITS_TO_BYTE_MASK[bits] & ColourMode.ONE_PER_BYTE << plane;
          }
        } else if ((long) LONG_VIEW.get(indices, start + column) != 0 || layerCount > 0) {
          for (int i = 0; i < Byte.SIZE; i++) {
            states |= (long) tile.getState(column + i, row) << (i * Byte.SIZE);
          }
        }
        LONG_VIEW.set(target, start + column, states);
      }
    }
  }

  private void updateDensityTile(ViewTile tile, int tileOffset) {
    int nonZeroWordCount = 0;
    for (int row = 0; row < ViewTile.SIDE; row++) {
      int start = tileOffset + row * getWidth();
      for (int part = 0; part < WORDS_PER_ROW; part++) {
        long word = tile.getWord(row * WORDS_PER_ROW + part);
        nonZeroWordCount += (int) ((word | -word) >>> 63);
        LONG_VIEW.set(indices, start + part * 16, expandNibbles(word & 0xffffffffL));
        LONG_VIEW.set(indices, start + part * 16 + 8, expandNibbles(word >>> 32));
      }
    }
    if (isMultiState) {
      expandStates(tile, tileOffset, sampleStates);
    }
    if (nonZeroWordCount > 0 && nonZeroWordCount <= MAX_SPARSE_TILE_WORDS && viewport.zoom() > 1) {
      enlargeSparseSamples(tile, tileOffset);
    }
  }

  /** A single faint pixel on an empty screen is easy to miss, and it may be a glider. */
  private void enlargeSparseSamples(ViewTile tile, int tileOffset) {
    for (int index = 0; index < ViewTile.SIDE * WORDS_PER_ROW; index++) {
      for (long remainingBits = tile.getWord(index);
          remainingBits != 0;
          remainingBits &= remainingBits - 1) {
        int column = index % WORDS_PER_ROW * 16 + Long.numberOfTrailingZeros(remainingBits) / 4;
        int left = Math.clamp(column - 1, 0, ViewTile.SIDE - 3);
        int top = Math.clamp(index / WORDS_PER_ROW - 1, 0, ViewTile.SIDE - 3);
        for (int row = top; row < top + 3; row++) {
          int start = tileOffset + row * getWidth() + left;
          Arrays.fill(indices, start, start + 3, (byte) ViewTile.MAX_SHADE);
          if (isMultiState) {
            Arrays.fill(
                sampleStates,
                start,
                start + 3,
                (byte) tile.getState(column, index / WORDS_PER_ROW));
          }
        }
      }
    }
  }

  /** Expands eight 4-bit densities to one byte each. */
  private static long expandNibbles(long nibbles) {
    long expanded = (nibbles | nibbles << 16) & 0x0000ffff0000ffffL;
    expanded = (expanded | expanded << 8) & 0x00ff00ff00ff00ffL;
    return (expanded | expanded << 4) & 0x0f0f0f0f0f0f0f0fL;
  }
}
