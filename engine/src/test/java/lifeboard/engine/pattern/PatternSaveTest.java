package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.GLIDER;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PatternSaveTest {
  private static final Pattern GLIDER_PATTERN = Pattern.of(GLIDER);

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "a.rle, RLE",
    "a.cells, PLAINTEXT",
    "a.lif, LIFE_106",
    "a.life, LIFE_106",
    "a.rle.MC, MACROCELL",
    "a.txt, PATTERN_STRING"
  })
  void selectsFormatByExtension(String name, PatternFormat format) throws IOException {
    Patterns.save(GLIDER_PATTERN, directory.resolve(name));
    Patterns.save(GLIDER_PATTERN, directory.resolve(name + ".gz"));

    assertThat(directory.resolve(name)).hasContent(format.format(GLIDER_PATTERN));
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(directory.resolve(name + ".gz")))) {
      assertThat(in).hasContent(format.format(GLIDER_PATTERN));
    }
  }

  @Test
  void listsSupportedExtensionsForUnknownExtension() {
    assertThatThrownBy(() -> Patterns.save(GLIDER_PATTERN, directory.resolve("a.doc")))
        .hasMessageContaining(".rle, .cells, .lif, .mc, .txt");
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void keepsExistingFileWhenFormatRejectsPattern() throws IOException {
    Path file = Files.writeString(directory.resolve("a.cells"), "OO");

    assertThatThrownBy(() -> Patterns.save(readPattern("x = 1, y = 1, rule = B36/S23\no!"), file))
        .isInstanceOf(PatternException.class)
        .hasMessageContaining("B36/S23");

    assertThat(file).hasContent("OO");
    assertThat(directory.toFile().list()).containsExactly("a.cells");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughSymbolicLinkWithTargetPermissions() throws IOException {
    Path file = Files.writeString(directory.resolve("a.rle"), "o!");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(directory.resolve("link.rle"), file);

    Patterns.save(GLIDER_PATTERN, link);

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent(Rle.format(GLIDER_PATTERN));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAINTEXT", "PATTERN_STRING"})
  void gridFormatsRejectOversizedBounds(PatternFormat format) {
    assertThatThrownBy(() -> format.format(readPattern("o20000$o!")))
        .isInstanceOf(PatternException.class)
        .hasMessageContainingAll("20,001", "16,384");
  }

  @Test
  void patternStringRejectsWrappingEdges() {
    assertThatThrownBy(
            () -> PatternString.format(readPattern("x = 1, y = 1, rule = B3/S23:T9,9\no!")))
        .isInstanceOf(PatternException.class)
        .hasMessageContaining("wrapping");
  }

  @Test
  void listsLossesOfEachFormat() {
    Pattern pattern = readPattern("#N Dot\n#C It dies.\nx = 1, y = 1, rule = B3/S23:P9,0\no!");

    assertThat(PatternFormat.RLE.listLosses(pattern)).isEmpty();
    assertThat(PatternFormat.MACROCELL.listLosses(pattern)).isEmpty();
    assertThat(PatternFormat.PLAINTEXT.listLosses(pattern))
        .containsExactly("the board's size and edges");
    assertThat(PatternFormat.LIFE_106.listLosses(pattern))
        .containsExactly("the name and author", "the comments");
    assertThat(PatternFormat.PATTERN_STRING.listLosses(pattern))
        .containsExactly("that the board is unbounded", "the comments");
  }
}
