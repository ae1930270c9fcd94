package lifeboard.engine.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lifeboard.engine.pattern.PatternFixtures.assertParseError;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SizeLimitTest {
  private static final long MEMORY_LIMIT_BYTES = 64 << 20;

  static Stream<String> enormousPatterns() {
    StringBuilder tree = new StringBuilder("[M2]\n*$\n");
    for (int node = 1; node < 27; node++) {
      tree.append(node + 3).append((" " + node).repeat(4)).append('\n');
    }
    return Stream.of("1000000000o!", "1000000o64$".repeat(50), tree.toString());
  }

  @ParameterizedTest
  @MethodSource("enormousPatterns")
  void rejectsOversizedPatternBeforeAllocating(String text) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();

    Throwable thrown = catchThrowable(() -> Patterns.parse(text, MEMORY_LIMIT_BYTES));

    assertThat(threads.getCurrentThreadAllocatedBytes() - before)
        .isLessThan(MEMORY_LIMIT_BYTES / 8);
    assertThat(thrown).isInstanceOf(PatternException.class).hasMessageContaining("64 MB");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RLE3")
  void enforcesMemoryLimitInEveryFormat(PatternFormat format) {
    String text = format.format(Pattern.of(Soup.generateCells(new Rect(0, 0, 640, 640), 0.005, 1)));

    assertThat(Patterns.parse(text, 1 << 20)).hasSize(1);
    assertThatThrownBy(() -> Patterns.parse(text, 50 * Cells.BLOCK_BYTES))
        .isInstanceOf(PatternException.class)
        .hasMessageContaining("memory");
  }

  @Test
  void appliesOneMemoryLimitToCollection() {
    assertThatThrownBy(() -> Patterns.parse("::8:8:0:0:\n".repeat(100), 50 * Cells.BLOCK_BYTES))
        .isInstanceOf(PatternException.class)
        .hasMessageContainingAll("collection", "memory");
  }

  @Test
  void doesNotChargeForDeadCells() {
    Cells cells = Rle.parseCells("o1000000000$1000000000bo!", 2 * Cells.BLOCK_BYTES);

    assertThat(cells)
        .isEqualTo(new Cells.Builder().add(0, 0).add(1_000_000_000, 1_000_000_000).build());
  }

  @Test
  void limitsCommentLength() {
    assertParseError("#C " + "a".repeat(100_000) + "\no!").contains("at most 100,000 characters");
    assertParseError("#C Again and again\n".repeat(60_000) + "o!").contains("at most 1,000,000");
  }

  @Test
  void countsTrailingBytesAgainstDecompressionLimit() throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      out.write(("o!" + " ".repeat(999_998)).getBytes(UTF_8));
    }

    assertThat(
            Patterns.readCollection(
                    new ByteArrayInputStream(compressed.toByteArray()),
                    new ReadOptions(1 << 20, 1_000_000, null))
                .getPatterns())
        .hasSize(1);
    assertThatThrownBy(() ->
            Patterns.readCollection(
                    new ByteArrayInputStream(compressed.toByteArray()),
                    new ReadOptions(1 << 20, 999_999, null))
                .getPatterns())
        .isInstanceOf(PatternException.class)
        .hasMessageContaining("999999");
  }
}
