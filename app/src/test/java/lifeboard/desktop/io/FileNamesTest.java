package lifeboard.desktop.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
  @ParameterizedTest
  @CsvSource({"gun.rle.gz, gun", "'../a/b: c?', a b c", "'', board"})
  void baseNameHasNoPathCharactersOrExtension(String title, String expected) {
    assertThat(FileNames.toBaseName(title)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"a, a.rle", "a.MC, a.MC", "a.mc.gz, a.mc.gz", "v1.2, v1.2.rle"})
  void addsDefaultExtensionOnlyWhenNoneIsRecognised(String typed, String expected) {
    assertThat(FileNames.ensureExtension(Path.of(typed), List.of("rle", "mc"), "rle"))
        .hasFileName(expected);
  }
}
