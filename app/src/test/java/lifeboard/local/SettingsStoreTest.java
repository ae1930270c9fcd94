package lifeboard.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SettingsStoreTest {
  @TempDir Path directory;

  @Test
  void keepsOtherSettingsWhenFileHasInvalidUtf8() throws IOException {
    Files.writeString(
        directory.resolve("settings.properties"),
        "name=Zoé\nkey=ABCD\n",
        StandardCharsets.ISO_8859_1);

    putAndFlush("dark", "é");

    assertThat(new SettingsStore(directory).get("key")).isEqualTo("ABCD");
    assertThat(new SettingsStore(directory).get("dark")).isEqualTo("é");
  }

  @Test
  void doesNotOverwriteUnparsableFile() throws IOException {
    String text = "file=C:\\" + "users\nkey=ABCD\n";
    Path file = Files.writeString(directory.resolve("settings.properties"), text);

    putAndFlush("dark", "true");

    assertThat(file).hasContent(text);
    assertThat(new SettingsStore(directory).getLoadError())
        .get()
        .asString()
        .contains(file.toString());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesFileWithOwnerOnlyPermissions() throws IOException {
    Files.createFile(directory.resolve("settings.properties"));

    putAndFlush("key", "ABCD");

    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(directory.resolve("settings.properties"))))
        .isEqualTo("rw-------");
  }

  private void putAndFlush(String key, String value) {
    SettingsStore settingsStore = new SettingsStore(directory);
    settingsStore.put(key, value);
    settingsStore.flush();
  }
}
