package lifeboard.desktop.editor;

import java.awt.Component;
import java.nio.file.Path;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;
import lifeboard.desktop.io.FileChooser;
import lifeboard.desktop.io.PatternSource;
import lifeboard.desktop.io.SavePatternFlow;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.local.SettingsStore;

/** The editor's File menu. It is the editor's only access to pattern files. */
final class EditorFileActions {
  private final Component window;
  private final EditorModel model;
  private final FileChooser fileChooser;
  private final TaskRunner taskRunner;
  private final SavePatternFlow saveFlow;

  EditorFileActions(Component window, EditorModel model, SettingsStore settings) {
    this.window = window;
    this.model = model;
    fileChooser = new FileChooser(window, settings);
    taskRunner =
        new TaskRunner(SwingUtilities::invokeLater, message -> Dialogs.showError(window, message));
    saveFlow = new SavePatternFlow(window, taskRunner, settings);
  }

  TaskRunner getTaskRunner() {
    return taskRunner;
  }

  JMenu createMenu(Runnable closeWindow) {
    JMenu menu = new JMenu("File");
    menu.setMnemonic('F');
    addItem(menu, "Open…", "menu O", () -> runAfterSavePrompt(this::chooseAndOpenFile));
    addItem(menu, "Save", "menu S", () -> saveDocument(() -> {}));
    addItem(menu, "Save as…", "menu shift S", () -> chooseFileAndSave(() -> {}));
    menu.addSeparator();
    addItem(menu, "Close", "menu W", closeWindow);
    return menu;
  }

  /** Runs {@code action} once any unsaved changes have been saved or explicitly discarded. */
  void runAfterSavePrompt(Runnable action) {
    if (!model.hasUnsavedChanges()) {
      action.run();
      return;
    }
    int choice =
        Dialogs.showOptions(
            window,
            PlainTextComponents.createParagraph("The pattern has unsaved changes.", 24),
            "Pattern editor",
            "Save",
            "Discard");
    if (choice == 0) {
      saveDocument(action);
    } else if (choice == 1) {
      action.run();
    }
  }

  private void chooseAndOpenFile() {
    fileChooser
        .chooseFileToOpen("Open")
        .ifPresent(file ->
            PatternSource.of(file)
                .readAndChoose(taskRunner, window, pattern -> importPattern(pattern, file)));
  }

  private void importPattern(Pattern pattern, Path file) {
    taskRunner.runTask(
        "Opening " + file.getFileName(),
        _ -> ImportedPattern.of(pattern.withoutColours()),
        imported -> model.loadFile(imported, file));
  }

  private void saveDocument(Runnable onSaved) {
    model
        .findSaveTarget()
        .ifPresentOrElse(file -> writeDocument(file, onSaved), () -> chooseFileAndSave(onSaved));
  }

  private void chooseFileAndSave(Runnable onSaved) {
    EditorDocument document = model.getDocument();
    String name = model.findFileName().orElse(document.metadata().name());
    saveFlow
        .chooseFile(
            name.isBlank() ? "pattern" : name,
            document.world().toGeometry(),
            model.findFileName().flatMap(PatternFormat::forFileName).orElse(PatternFormat.RLE))
        .ifPresent(file -> writeDocument(file, onSaved));
  }

  private void writeDocument(Path file, Runnable onSaved) {
    EditorDocument document = model.getDocument();
    saveFlow.confirmLossesAndSave(
        document.toPattern(),
        file,
        () -> {
          model.markSaved(document, file);
          onSaved.run();
        });
  }

  private static void addItem(JMenu menu, String label, String key, Runnable handler) {
    menu.add(KeyBindings.createAction(label, handler))
        .setAccelerator(KeyBindings.parseKeyStroke(key));
  }
}
