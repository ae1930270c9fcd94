package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposeFilesTest {
  private static final String LOCAL_FILE = "docker-compose.yml";
  private static final String PUBLIC_FILE = "docs/public/compose.yml";

  @ParameterizedTest
  @CsvSource({LOCAL_FILE + ", 1", PUBLIC_FILE + ", 2"})
  void everyServiceRestartsAndLimitsItsLog(String file, int serviceCount) throws IOException {
    assertThat(readEntries(file, "services"))
        .hasSize(serviceCount)
        .allSatisfy(service ->
            assertThat(service.lines())
                .contains("    restart: unless-stopped")
                .containsSequence(
                    "    logging:",
                    "      driver: json-file",
                    "      options:",
                    "        max-size: 10m",
                    "        max-file: \"3\""));
  }

  /** Docker names a volume PROJECT_KEY, so changing either would detach existing data. */
  @Test
  void keepsProjectAndVolumeNames() throws IOException {
    assertThat(readFile(LOCAL_FILE)).contains("- boards:/data").doesNotContain("\nname:");
    assertThat(readEntries(LOCAL_FILE, "volumes")).containsExactly("boards:");
    assertThat(readFile(PUBLIC_FILE))
        .contains("\nname: lifeboard-public\n", "- boards:/data", "- certificates:/data");
    assertThat(readEntries(PUBLIC_FILE, "volumes")).containsExactly("boards:", "certificates:");
  }

  /** Returns the text of each entry in a top-level mapping. */
  private static List<String> readEntries(String file, String mapping) throws IOException {
    String body = readFile(file).split("(?m)^" + mapping + ":\n", 2)[1].split("(?m)^\\S", 2)[0];
    return List.of(body.strip().split("\n+  (?=\\w)"));
  }

  private static String readFile(String file) throws IOException {
    return Files.readString(Path.of("..", file)).replace("\r\n", "\n");
  }
}
