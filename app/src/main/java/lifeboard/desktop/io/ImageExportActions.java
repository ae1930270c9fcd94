package lifeboard.desktop.io;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.swing.JFrame;
import javax.swing.filechooser.FileNameExtensionFilter;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.NumberField;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.desktop.tool.Selection;
import lifeboard.engine.Rect;
import lifeboard.engine.io.AtomicFileWriter;
import lifeboard.engine.pattern.Pattern;
import lifeboard.local.SettingsStore;

/**
 * Menu actions that export the selection, or otherwise the board, as a PNG image or a GIF
 * animation.
 */
public final class ImageExportActions {
  private static final int MAX_FRAMES = 2_000;

  /** Browsers slow down a GIF with a higher frame rate. */
  private static final int MAX_FRAMES_PER_SECOND = 50;

  @FunctionalInterface
  private interface ImageEncoder {
    byte[] encode(Pattern board, Rect selection, BackgroundTask task) throws IOException;
  }

  private final JFrame window;
  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final TaskRunner tasks;
  private final SettingsStore settings;
  private final Selection selection;
  private final NumberField frameCountField = new NumberField("Generations", 60, 1, MAX_FRAMES);
  private final NumberField frameRateField =
      new NumberField("Generations per second", 10, 1, MAX_FRAMES_PER_SECOND);

  private ImageExportActions(WindowContext context, Selection selection) {
    window = context.window();
    viewModel = context.viewModel();
    notifier = context.notifier();
    tasks = context.tasks();
    settings = context.settings();
    this.selection = selection;
  }

  public static void install(WindowContext context, Selection selection) {
    ActionFactory actionFactory = context.actionFactory();
    ImageExportActions actions = new ImageExportActions(context, selection);
    UiAction png = actionFactory.createOnlineAction("Export image…", "", actions::exportPng);
    UiAction gif = actionFactory.createOnlineAction("Export animation…", "", actions::exportGif);
    actionFactory.restrictToTwoDimensions(
        "Only a 2-D board can be exported as a picture.", png, gif);
    context.menuBar().addActions(MenuSection.SAVE, png, gif);
  }

  private void exportPng() {
    exportToFile(
        "Export image", "png", (board, area, task) -> ImageExporter.encodePng(board, area));
  }

  private void exportGif() {
    if (NumberField.showDialog(
        window, "Export animation", "Export…", frameCountField, frameRateField)) {
      int frameCount = (int) frameCountField.getValue();
      int framesPerSecond = (int) frameRateField.getValue();
      exportToFile(
          "Export animation",
          "gif",
          (board, area, task) ->
              ImageExporter.encodeGif(
                  board, area, frameCount, framesPerSecond, task::reportProgress));
    }
  }

  private void exportToFile(String title, String extension, ImageEncoder encoder) {
    Rect area = selection.getArea();
    // Fetch the whole board, because later generations of the selection depend on the cells around
    // it.
    BoardRegion board = new BoardRegion(viewModel, Rect.EMPTY);
    FileNameExtensionFilter filter =
        new FileNameExtensionFilter(extension.toUpperCase(Locale.ROOT), extension);
    new FileChooser(window, settings)
        .chooseFileToSave(
            title + (area.isEmpty() ? "" : " of selection"),
            viewModel.getReplica().metadata().title(),
            List.of(filter))
        .ifPresent(file ->
            tasks.runTask(
                "Saving " + PatternSource.getFileName(file),
                task -> {
                  byte[] bytes = encoder.encode(board.downloadPattern(task), area, task);
                  task.disableCancellation();
                  AtomicFileWriter.write(file, out -> out.write(bytes));
                  return file;
                },
                saved -> notifier.showInfo("Saved " + saved)));
  }
}
