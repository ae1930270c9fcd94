package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import lifeboard.desktop.swing.NeedsDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EditCommandTest {
  @TempDir Path home;

  @Test
  void exitsWithStatus1ForMalformedPatternString() throws IOException {
    try (ChildProcess editor =
        new ChildProcess(home, Map.of(), "edit", "Glider:Guy:20:20:1:1:01x")) {
      assertThat(editor.readLineContaining("Line 1")).contains("column 24", "'x'");
      assertThat(editor.waitForExit()).isOne();
    }
  }
}
