package lifeboard.desktop.overview;

import java.util.ArrayList;
import java.util.List;

/**
 * The population of the generations that a window has received, in bounded memory. When it is full,
 * adjacent buckets are merged, and each keeps its minimum and maximum. Not thread-safe.
 */
final class PopulationSeries {
  static final int MAX_BUCKETS = 1_000;

  /** The population range from {@code generation} up to the next bucket. */
  record Bucket(long generation, long min, long max) {
    Bucket merge(Bucket later) {
      return new Bucket(generation, Math.min(min, later.min), Math.max(max, later.max));
    }
  }

  private List<Bucket> buckets = new ArrayList<>();
  private long generationsPerBucket = 1;
  private long latestGeneration;

  /** If {@code generation} is earlier than the latest one, all later samples are discarded. */
  void addSample(long generation, long population) {
    if (generation < latestGeneration
        || (generation == latestGeneration && generationsPerBucket == 1)) {
      buckets.removeIf(bucket -> bucket.generation >= generation);
      generationsPerBucket = 1;
    }
    latestGeneration = generation;
    appendOrMerge(new Bucket(generation, population, population));
    while (buckets.size() > MAX_BUCKETS) {
      List<Bucket> oldBuckets = buckets;
      buckets = new ArrayList<>();
      generationsPerBucket *= 2;
      oldBuckets.forEach(this::appendOrMerge);
    }
  }

  /** Returns the buckets in chronological order. */
  List<Bucket> getBuckets() {
    return buckets;
  }

  long getLatestGeneration() {
    return latestGeneration;
  }

  private void appendOrMerge(Bucket next) {
    int lastIndex = buckets.size() - 1;
    if (lastIndex >= 0
        && buckets.get(lastIndex).generation / generationsPerBucket
            == next.generation / generationsPerBucket) {
      buckets.set(lastIndex, buckets.get(lastIndex).merge(next));
    } else {
      buckets.add(next);
    }
  }
}
