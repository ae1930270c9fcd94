package lifeboard.desktop.overview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PopulationSeriesTest {
  private final PopulationSeries series = new PopulationSeries();

  @Test
  void downsamplingKeepsStartAndPeak() {
    for (int generation = 0; generation < 100_000; generation++) {
      series.addSample(generation, generation == 31_337 ? 900 : 5);
    }
    assertThat(series.getBuckets()).hasSizeBetween(400, PopulationSeries.MAX_BUCKETS);
    assertThat(series.getBuckets().getFirst().generation()).isZero();
    assertThat(series.getBuckets()).filteredOn(bucket -> bucket.max() == 900).hasSize(1);
  }

  @Test
  void earlierGenerationDiscardsLaterSamples() {
    for (int generation = 0; generation < 5; generation++) {
      series.addSample(generation, 10);
    }
    series.addSample(1, 7);
    assertThat(series.getBuckets())
        .containsExactly(
            new PopulationSeries.Bucket(0, 10, 10), new PopulationSeries.Bucket(1, 7, 7));
  }

  @Test
  void earlierGenerationResetsBucketWidth() {
    for (int generation = 0; generation < 100_000; generation++) {
      series.addSample(generation, 5);
    }

    series.addSample(50, 7);
    series.addSample(51, 8);

    assertThat(series.getBuckets())
        .endsWith(new PopulationSeries.Bucket(50, 7, 7), new PopulationSeries.Bucket(51, 8, 8));
  }
}
