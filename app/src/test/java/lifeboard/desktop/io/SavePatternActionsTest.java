package lifeboard.desktop.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavePatternActionsTest {
  private static final Pattern SOUP =
      Pattern.of(Soup.generateCells(new Rect(0, 0, 300, 300), 0.5, 1));

  private final BlockingQueue<Runnable> swingQueue = new LinkedBlockingQueue<>();
  private final List<Object> outcomes = new ArrayList<>();
  private final TaskRunner taskRunner = new TaskRunner(swingQueue::add, outcomes::add);

  @Test
  void cancelledSaveLeavesDirectoryUnchanged(@TempDir Path directory) throws Exception {
    Path file = Files.writeString(directory.resolve("a.rle"), "o!");
    taskRunner.runTask(
        "Saving",
        task -> {
          task.cancel();
          return SavePatternActions.writeFile(SOUP, file, task);
        },
        outcomes::add);
    swingQueue.take().run();
    assertThat(outcomes).isEmpty();
    assertThat(file).hasContent("o!");
    assertThat(directory.toFile().list()).containsExactly("a.rle");
  }

  @Test
  void saveReplacesExistingFile(@TempDir Path directory) throws Exception {
    Path file = Files.writeString(directory.resolve("a.rle"), "o!");
    taskRunner.runTask(
        "Saving", task -> SavePatternActions.writeFile(SOUP, file, task), outcomes::add);
    swingQueue.take().run();
    assertThat(outcomes).containsExactly(file);
    assertThat(file).hasContent(Rle.format(SOUP));
  }
}
