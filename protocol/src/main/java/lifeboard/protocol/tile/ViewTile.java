package lifeboard.protocol.tile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import org.jspecify.annotations.Nullable;

/**
 * 64 x 64 samples of a board, as layers that are each in row-major order from the lowest bit.
 * Immutable.
 *
 * <p>At zoom 0 a sample is one cell, and the layers are the bit planes of a {@link BlockSource}
 * block. At other zooms the base layer has a 4-bit shade, which is 0 only if all of the sample's
 * cells are 0, and the state layers are the bit planes of the sample's state XOR 1.
 *
 * <p>Trailing state layers that are all zeros are omitted. A tile of a two-state board therefore
 * has only its base layer, and a diff needs no knowledge of the rule.
 */
public final class ViewTile {
  public static final int SIDE = BlockSource.BLOCK_SIZE;
  public static final int MAX_SHADE = 15;

  static final int SHADE_BITS = 4;

  static final int MAX_BITMAP_BYTES = SIDE * SIDE * SHADE_BITS / Byte.SIZE;

  private static final int MAX_WORD_COUNT = SIDE * (SHADE_BITS + Blocks.MAX_PLANE_COUNT);

  private static final ThreadLocal<ByteBuffer> SCRATCH_BUFFER =
      ThreadLocal.withInitial(() ->
          ByteBuffer.allocate((1 + MAX_WORD_COUNT) * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN));
  private static final long[] EMPTY_CELL_WORDS = new long[SIDE];
  private static final long[] EMPTY_SHADE_WORDS = new long[SIDE * SHADE_BITS];

  private final TileKey key;
  private final long[] words;

  // Computed lazily. The race is benign, because every thread computes the same value.
  private int checksum;
  private int baseChecksum;
  private @Nullable TileDiff fullDiff;
  private @Nullable TileDiff incrementalDiff;

  /** Takes ownership of {@code words}, whose length must be {@link #countUsedWords}. */
  ViewTile(TileKey key, long[] words) {
    this.key = key;
    this.words = words;
  }

  public static ViewTile empty(TileKey key) {
    return new ViewTile(key, key.zoom() == 0 ? EMPTY_CELL_WORDS : EMPTY_SHADE_WORDS);
  }

  /** Returns the heap size of a tile, including its key and its map entry. */
  static int getHeapBytes(int wordCount) {
    return 120 + wordCount * Long.BYTES;
  }

  static int getBaseWordCount(int zoom) {
    return zoom == 0 ? SIDE : SIDE * SHADE_BITS;
  }

  /** Returns the length of {@code words} without its trailing empty state layers. */
  static int countUsedWords(int zoom, long[] words) {
    int baseWordCount = getBaseWordCount(zoom);
    return words.length == baseWordCount
        ? baseWordCount
        : Math.max(baseWordCount, Blocks.countUsedPlanes(words) * SIDE);
  }

  public TileKey getKey() {
    return key;
  }

  /** Returns a value from 0 to {@link #MAX_SHADE}. A nonzero cell at zoom 0 has the maximum. */
  public int getShade(int column, int row) {
    if (key.zoom() == 0) {
      return (int) ((Blocks.getNonzeroWord(words, row) >>> column) & 1) * MAX_SHADE;
    }
    int bit = (row * SIDE + column) * SHADE_BITS;
    return (int) (words[bit / Long.SIZE] >>> bit) & MAX_SHADE;
  }

  /**
   * Returns the cell's state at zoom 0. At other zooms, returns the sample's most frequent live
   * state, or else its most frequent nonzero state, or else 0.
   */
  public int getState(int column, int row) {
    if (key.zoom() == 0) {
      return Blocks.getState(words, column, row);
    }
    int state = getShade(column, row) == 0 ? 0 : 1;
    for (int plane = 0; plane < getStateLayerCount(); plane++) {
      state ^= (int) (words[(SHADE_BITS + plane) * SIDE + row] >>> column & 1) << plane;
    }
    return state;
  }

  /** Returns 0 if every sample has state 0 or 1. */
  public int getStateLayerCount() {
    return (words.length - getBaseWordCount(key.zoom())) / SIDE;
  }

  /** Returns one word of the layers, for callers that read many samples at once. */
  public long getWord(int index) {
    return words[index];
  }

  /** Returns the diff from {@code before}, an earlier tile with the same key, to this tile. */
  public TileDiff computeDiff(ViewTile before) {
    int baseWordCount = getBaseWordCount(key.zoom());
    String flips = XorDeltaCodec.encode(before.words, words, 0, baseWordCount);
    int wordCount = Math.max(before.words.length, words.length);
    if (wordCount == baseWordCount) {
      return new TileDiff(key.x(), key.y(), flips);
    }
    long[] from = padWords(before.words, wordCount);
    long[] to = padWords(words, wordCount);
    List<String> stateFlips = new ArrayList<>();
    for (int offset = baseWordCount; offset < wordCount; offset += SIDE) {
      stateFlips.add(XorDeltaCodec.encode(from, to, offset, SIDE));
    }
    while (!stateFlips.isEmpty() && stateFlips.getLast().isEmpty()) {
      stateFlips.removeLast();
    }
    return new TileDiff(key.x(), key.y(), flips, List.copyOf(stateFlips));
  }

  /**
   * A cached {@link #computeDiff}. Every call must pass the same tile: the one that this tile
   * replaced.
   */
  public TileDiff getIncrementalDiff(ViewTile replaced) {
    TileDiff cached = incrementalDiff;
    if (cached == null) {
      cached = computeDiff(replaced);
      incrementalDiff = cached;
    }
    return cached;
  }

  /**
   * Estimates the encoded size of the base layer's diff from {@code before}, without encoding it.
   */
  public int estimateDiffBytes(ViewTile before) {
    int wordCount = getBaseWordCount(key.zoom());
    int flipCount = 0;
    for (int index = 0; index < wordCount; index++) {
      flipCount += Long.bitCount(words[index] ^ before.words[index]);
    }
    // A gap takes up to two bytes, and base64 adds a third.
    return Math.min(2 * flipCount, wordCount * Long.BYTES) * 4 / 3;
  }

  /** Returns the diff from an empty tile to this tile. */
  public TileDiff getFullDiff() {
    TileDiff cached = fullDiff;
    if (cached == null) {
      cached = computeDiff(empty(key));
      fullDiff = cached;
    }
    return cached;
  }

  /** Returns the CRC-32 of the tile's x, y and layers, all little-endian. */
  public int getChecksum() {
    int cached = checksum;
    if (cached == 0) {
      cached = computeChecksum(words.length);
      checksum = cached;
    }
    return cached;
  }

  /** Returns the checksum that this tile would have without its state layers. */
  public int getBaseChecksum() {
    int cached = baseChecksum;
    if (cached == 0) {
      cached = computeChecksum(getBaseWordCount(key.zoom()));
      baseChecksum = cached;
    }
    return cached;
  }

  ViewTile withDiff(TileDiff diff) {
    int layerCount = diff.stateFlips().size();
    int maxLayerCount = Blocks.MAX_PLANE_COUNT - (key.zoom() == 0 ? 1 : 0);
    if (layerCount > maxLayerCount) {
      throw new IllegalArgumentException(
          "diff must have at most " + maxLayerCount + " state layers, but has " + layerCount);
    }
    int baseWordCount = getBaseWordCount(key.zoom());
    long[] changed =
        Arrays.copyOf(words, Math.max(words.length, baseWordCount + layerCount * SIDE));
    XorDeltaCodec.applyDelta(diff.flips(), changed, 0, baseWordCount);
    for (int layer = 0; layer < layerCount; layer++) {
      XorDeltaCodec.applyDelta(
          diff.stateFlips().get(layer), changed, baseWordCount + layer * SIDE, SIDE);
    }
    int wordCount = countUsedWords(key.zoom(), changed);
    return new ViewTile(
        key, wordCount == changed.length ? changed : Arrays.copyOf(changed, wordCount));
  }

  boolean isEmpty() {
    return Arrays.equals(words, empty(key).words);
  }

  boolean hasWords(long[] otherWords, int wordCount) {
    return Arrays.equals(words, 0, words.length, otherWords, 0, wordCount);
  }

  long[] getWords() {
    return words;
  }

  private int computeChecksum(int wordCount) {
    ByteBuffer bytes = SCRATCH_BUFFER.get().clear();
    bytes.putInt(key.x()).putInt(key.y()).asLongBuffer().put(words, 0, wordCount);
    CRC32 crc = new CRC32();
    crc.update(bytes.limit((1 + wordCount) * Long.BYTES).rewind());
    return (int) crc.getValue();
  }

  private static long[] padWords(long[] words, int wordCount) {
    return words.length == wordCount ? words : Arrays.copyOf(words, wordCount);
  }
}
