package lifeboard.engine.pattern;

import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.io.CountingStreams;
import lifeboard.engine.pattern.PatternCollection.Entry;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import org.jspecify.annotations.Nullable;

/** The options and the memory budget that all patterns of one input share. Not thread-safe. */
final class ReadContext {
  /** Heap overhead of one comment's {@code String} and its list entry. */
  private static final int COMMENT_OVERHEAD_BYTES = 48;

  /** Heap size of an exception with its stack trace. */
  private static final int ERROR_BYTES = 4_096;

  private final @Nullable Rule fallbackRule;
  private final boolean keepsTrees;
  private long remainingBytes;
  private @Nullable CheckedCellsBuilder lastBuilder;

  private long maxDecompressedBytes;
  private long decompressedBytes;

  ReadContext(ReadOptions options) {
    fallbackRule = options.fallbackRule();
    keepsTrees = options.keepsTrees();
    remainingBytes = options.memoryLimitBytes();
    maxDecompressedBytes = options.maxDecompressedBytes();
  }

  /** Lowers the limit on the total size of the decompressed streams. */
  void limitDecompressedBytes(long maxBytes) {
    maxDecompressedBytes = Math.min(maxDecompressedBytes, maxBytes);
  }

  /** Returns a stream that throws {@link PatternException} once that limit is exceeded. */
  InputStream countDecompressedBytes(InputStream in) {
    AtomicLong previousCount = new AtomicLong();
    return new CountingStreams.Input(
        in,
        byteCount -> {
          decompressedBytes += byteCount - previousCount.getAndSet(byteCount);
          if (decompressedBytes > maxDecompressedBytes) {
            throw new PatternException(
                "The file decompresses to more than " + maxDecompressedBytes + " bytes");
          }
        });
  }

  boolean keepsTrees() {
    return keepsTrees;
  }

  long getRemainingBytes() {
    return remainingBytes;
  }

  /** Its fallback rule is always 2-D. */
  PatternMetadata createMetadata() {
    return new PatternMetadata(fallbackRule instanceof VolumeRule ? null : fallbackRule);
  }

  @Nullable VolumeRule getFallbackVolumeRule() {
    return fallbackRule instanceof VolumeRule rule ? rule : null;
  }

  /** Returns a builder that is limited to the remaining budget, and charges it for its result. */
  CheckedCellsBuilder createBuilder(Geometry geometry) {
    lastBuilder =
        new CheckedCellsBuilder(
            geometry,
            remainingBytes,
            cells -> remainingBytes -= (long) cells.getBlockCount() * Cells.BLOCK_BYTES);
    return lastBuilder;
  }

  /** Returns whether a further pattern fits in the budget. */
  boolean hasCapacity() {
    return remainingBytes >= Cells.BLOCK_BYTES;
  }

  /** Throws {@link PatternException} at {@code position} if no further pattern fits. */
  void checkCapacity(SourcePosition position) {
    if (!hasCapacity()) {
      throw position.createError("the collection needs more memory than the limit allows");
    }
  }

  /**
   * Charges the budget for a failed pattern, including the cells read so far. Otherwise each of
   * many small files could fill the whole budget, and then fail.
   */
  Entry createEntry(PatternException error) {
    if (lastBuilder != null) {
      lastBuilder.build();
    }
    remainingBytes -= ERROR_BYTES;
    return new PatternCollection.UnreadableEntry(error, "");
  }

  /** Charges the budget for all but the pattern's expanded cells, and for at least one block. */
  Entry createEntry(Pattern pattern) {
    remainingBytes -= Cells.BLOCK_BYTES;
    if (pattern.content() instanceof Quadtree tree) {
      remainingBytes -= tree.getMemoryBytes();
    }
    remainingBytes -=
        (long) Character.BYTES * (pattern.name().length() + pattern.author().length());
    for (String comment : pattern.comments()) {
      remainingBytes -= COMMENT_OVERHEAD_BYTES + (long) Character.BYTES * comment.length();
    }
    return new PatternCollection.ReadableEntry(pattern, "");
  }
}
