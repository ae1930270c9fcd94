package lifeboard.desktop.io;

import static java.util.Objects.requireNonNullElse;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.filechooser.FileView;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.local.SettingsStore;
import org.jspecify.annotations.Nullable;

/** Prompts for a file to open or save, starting in the most recently used directory. */
public final class FileChooser {
  public static final String DIRECTORY_SETTING = "folder";

  private final Component parent;
  private final SettingsStore settings;

  public FileChooser(Component parent, SettingsStore settings) {
    this.parent = parent;
    this.settings = settings;
  }

  /** Accepts any file, because formats are detected from the content. */
  public Optional<Path> chooseFileToOpen(String approveLabel) {
    JFileChooser chooser = createChooser(approveLabel + " a pattern");
    return showChooser(chooser, approveLabel);
  }

  /**
   * Appends the selected filter's extension, unless the name has an extension of any of {@code
   * filters}.
   *
   * @param suggestedName a name without an extension
   */
  Optional<Path> chooseFileToSave(
      String title, String suggestedName, List<FileNameExtensionFilter> filters) {
    JFileChooser chooser = createChooser(title);
    chooser.setDialogType(JFileChooser.SAVE_DIALOG);
    chooser.setAcceptAllFileFilterUsed(false);
    filters.forEach(chooser::addChoosableFileFilter);
    chooser.setSelectedFile(new File(FileNames.toBaseName(suggestedName)));
    List<String> extensions =
        filters.stream().flatMap(filter -> Stream.of(filter.getExtensions())).toList();
    while (true) {
      Optional<Path> file =
          showChooser(chooser, "Save")
              .map(typed -> {
                FileNameExtensionFilter filter = (FileNameExtensionFilter) chooser.getFileFilter();
                return FileNames.ensureExtension(typed, extensions, filter.getExtensions()[0]);
              });
      if (file.isEmpty()
          || !Files.exists(file.get())
          || Dialogs.confirm(
              parent,
              "A file named " + PatternSource.getFileName(file.get()) + " already exists.",
              "Replace")) {
        return file;
      }
    }
  }

  private Optional<Path> showChooser(JFileChooser chooser, String approveLabel) {
    int type = chooser.getDialogType();
    chooser.setApproveButtonText(approveLabel);
    int result =
        type == JFileChooser.SAVE_DIALOG
            ? chooser.showSaveDialog(parent)
            : chooser.showDialog(parent, null);
    if (result != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    try {
      Path file = chooser.getSelectedFile().toPath().toAbsolutePath();
      settings.put(DIRECTORY_SETTING, String.valueOf(file.getParent()));
      return Optional.of(file);
    } catch (InvalidPathException e) {
      Dialogs.showError(parent, "Invalid file name: " + e.getReason() + ".");
      return showChooser(chooser, approveLabel);
    }
  }

  private JFileChooser createChooser(String title) {
    JFileChooser chooser =
        new JFileChooser(
            requireNonNullElse(settings.get(DIRECTORY_SETTING), System.getProperty("user.dir")));
    chooser.setDialogTitle(title);
    chooser.setFileView(
        new FileView() {
          // HTML cannot be disabled in the chooser's labels, so a leading space stops a tag from
          // being rendered.
          @Override
          public @Nullable String getName(File file) {
            return file.getName().startsWith("<") ? " " + file.getName() : null;
          }
        });
    return chooser;
  }
}
