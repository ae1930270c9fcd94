package lifeboard.engine.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileWriterTest {
  @TempDir Path directory;

  @Test
  void replacesFileWithoutLeavingTemporaryFile() throws IOException {
    Path file = Files.writeString(directory.resolve("gun.png"), "the old picture");

    AtomicFileWriter.write(file, out -> out.write("new".getBytes(UTF_8)));

    assertThat(file).hasContent("new");
    assertThat(directory.toFile().list()).containsExactly("gun.png");
  }

  @Test
  void keepsOriginalFileWhenContentWriterThrows() throws IOException {
    Path file = Files.writeString(directory.resolve("gun.png"), "the old picture");

    assertThatThrownBy(() ->
            AtomicFileWriter.write(
                file,
                out -> {
                  out.write('n');
                  throw new IOException("The disk is full");
                }))
        .hasMessage("The disk is full");

    assertThat(file).hasContent("the old picture");
    assertThat(directory.toFile().list()).containsExactly("gun.png");
  }
}
