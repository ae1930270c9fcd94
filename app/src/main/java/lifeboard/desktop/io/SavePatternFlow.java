package lifeboard.desktop.io;

import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.filechooser.FileNameExtensionFilter;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.local.SettingsStore;
import lifeboard.text.TextFormats;

/** Prompts for a pattern file and writes it, for a board window or the pattern editor. */
public final class SavePatternFlow {
  private final Component window;
  private final TaskRunner tasks;
  private final SettingsStore settings;

  public SavePatternFlow(Component window, TaskRunner tasks, SettingsStore settings) {
    this.window = window;
    this.tasks = tasks;
    this.settings = settings;
  }

  /** Offers each format that has the dimensions of {@code geometry}. */
  public Optional<Path> chooseFile(
      String suggestedName, Geometry geometry, PatternFormat defaultFormat) {
    List<FileNameExtensionFilter> filters =
        Stream.concat(Stream.of(defaultFormat), Stream.of(PatternFormat.values()))
            .distinct()
            .filter(format -> format.supportsDimensions(geometry))
            .map(SavePatternFlow::createFileFilter)
            .toList();
    return new FileChooser(window, settings).chooseFileToSave("Save as", suggestedName, filters);
  }

  /** Runs {@code onSaved} unless the user cancels or the write fails. */
  public void confirmLossesAndSave(Pattern pattern, Path file, Runnable onSaved) {
    PatternFormat format = PatternFormat.of(file);
    List<String> losses = format.listLosses(pattern);
    String warning =
        "The %s format does not store %s. RLE does."
            .formatted(format.getDisplayName(), TextFormats.formatList(losses, "or"));
    if (losses.isEmpty() || Dialogs.confirm(window, warning, "Save anyway")) {
      tasks.runTask(
          "Saving " + PatternSource.getFileName(file),
          task -> SavePatternActions.writeFile(pattern, file, task),
          saved -> {
            OpenPatternActions.addRecentFile(settings, saved);
            onSaved.run();
          });
    }
  }

  private static FileNameExtensionFilter createFileFilter(PatternFormat format) {
    return new FileNameExtensionFilter(
        format.getDisplayName() + " (." + format.getExtensions().getFirst() + ")",
        format.getExtensions().toArray(String[]::new));
  }
}
