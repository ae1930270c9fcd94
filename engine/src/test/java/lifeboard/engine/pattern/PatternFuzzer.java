package lifeboard.engine.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Jazzer fuzz target. Any input must either throw {@link PatternException} or parse to a pattern
 * that round-trips through each format.
 */
public final class PatternFuzzer {
  private static final long MEMORY_LIMIT = 1 << 16;
  private static final long MAX_DECOMPRESSED_BYTES = 1 << 21;

  /** Writing larger patterns would only slow the fuzzer. */
  private static final long MAX_WRITTEN_CELLS = 5_000;

  private PatternFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    checkParseCells(new String(bytes, UTF_8));
    checkMetadataRoundTrip(new String(bytes, UTF_8));
    checkRead(bytes, null);
    checkRead(bytes, Rule.parse("23/3/20"));
    // Random mutations rarely produce a valid archive.
    checkRead(PatternFixtures.zip(Map.of("input.rle", bytes)), null);
  }

  private static void checkRead(byte[] bytes, @Nullable Rule fallbackRule) throws IOException {
    Pattern pattern;
    try {
      ReadOptions options = new ReadOptions(MEMORY_LIMIT, MAX_DECOMPRESSED_BYTES, fallbackRule);
      pattern =
          Patterns.readCollection(new ByteArrayInputStream(bytes), options)
              .entries()
              .getLast()
              .getPattern();
    } catch (PatternException rejection) {
      assertThat(rejection).message().isNotBlank();
      return;
    }
    if (pattern.cells().getPopulation() <= MAX_WRITTEN_CELLS) {
      for (PatternFormat format : PatternFormat.values()) {
        checkRoundTrip(pattern, format);
      }
    }
  }

  private static void checkParseCells(String text) {
    try {
      Cells cells = Rle.parseCells(text, MEMORY_LIMIT);
      assertThat(cells.getPopulation()).isLessThan(MEMORY_LIMIT * Byte.SIZE);
    } catch (PatternException rejection) {
      assertThat(rejection).hasMessageStartingWith("Line ");
    }
  }

  /** Checks that a file with any name, author and comment can be read back. */
  private static void checkMetadataRoundTrip(String metadataText) {
    Pattern pattern =
        new Pattern(
            Cells.of(1, 1),
            new Geometry(8, 8, Edges.DEAD),
            null,
            metadataText,
            metadataText,
            List.of(metadataText));
    for (PatternFormat format : PatternFormat.values()) {
      checkRoundTrip(pattern, format);
    }
  }

  private static void checkRoundTrip(Pattern pattern, PatternFormat format) {
    boolean isGridFormat =
        format == PatternFormat.PLAINTEXT || format == PatternFormat.PATTERN_STRING;
    if (isGridFormat && pattern.cells().getBounds().area() > MAX_WRITTEN_CELLS) {
      return;
    }
    String text;
    try {
      text = format.format(pattern);
    } catch (PatternException rejection) {
      assertThat(format)
          .isNotEqualTo(pattern.geometry().isVolume() ? PatternFormat.RLE3 : PatternFormat.RLE);
      return;
    }
    Pattern reparsed = Patterns.parse(text).get(0);
    assertThat(reparsed.getRuleOrDefault()).isEqualTo(pattern.getRuleOrDefault());
    if (isGridFormat) {
      assertThat(reparsed.cells().translateToOrigin())
          .isEqualTo(pattern.cells().translateToOrigin());
    } else {
      assertThat(reparsed.cells()).isEqualTo(pattern.cells());
      assertThat(reparsed.geometry()).isEqualTo(pattern.geometry());
    }
    if (format == PatternFormat.PATTERN_STRING) {
      assertThat(reparsed.name()).isEqualTo(pattern.name());
      assertThat(reparsed.author()).isEqualTo(pattern.author());
    }
  }
}
