package lifeboard.bench;

import static lifeboard.bench.EdtLatencyMonitor.callOnEdt;
import static lifeboard.bench.EdtLatencyMonitor.runOnEdt;
import static lifeboard.bench.EdtLatencyMonitor.waitUntilPainted;
import static lifeboard.bench.SwingComponents.findComponent;

import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.HistoryView;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.editor.EditorWindow;
import lifeboard.desktop.swing.Clipboards;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.window.BoardWindow;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Command;

/**
 * The part of {@link FeatureBenchmark} that uses real windows. An action is timed until its result
 * is painted.
 */
final class WindowFeatureBenchmark {
  private static final Path SETTINGS_DIRECTORY = Path.of("bench/target/features/settings");

  private final TimingRecorder table;
  private final BoardClient client;
  private final Window window;
  private final Window editor;
  private final BoardCanvas canvas;

  private WindowFeatureBenchmark(TimingRecorder table, BoardClient client) {
    this.table = table;
    this.client = client;
    SettingsStore settings = new SettingsStore(SETTINGS_DIRECTORY);
    runOnEdt(ThemeManager::installLightTheme);
    editor = callOnEdt(() -> EditorWindow.openEmpty(Rule.CONWAY, settings, null));
    window = callOnEdt(() -> BoardWindow.open(client, settings, _ -> {}));
    canvas = callOnEdt(() -> findComponent(window, BoardCanvas.class, _ -> true));
  }

  static void measureFeatures(
      TimingRecorder table, ServerProcess server, BoardClient host, int side) throws IOException {
    if (GraphicsEnvironment.isHeadless()) {
      throw new FeatureBenchmark.MissingPrerequisiteException("a display");
    }
    table.addResult(
        "Start, to the first frame",
        StartupTimer.measureMillisToFirstFrame(server.getAddress(), SETTINGS_DIRECTORY));
    WindowFeatureBenchmark features = new WindowFeatureBenchmark(table, server.connectHost());
    waitUntilPainted(() ->
        features.isViewportLoaded()
            && features.canvas.getCamera().getVisibleArea().width() == side);
    try (EdtLatencyMonitor monitor = EdtLatencyMonitor.install()) {
      features.measureNavigation(side);
      features.measureEditing();
      features.measureScrubbing(host.send(new Command.Next(20L)).join().moment());
      features.measureEditor(side / 10);
      table.addResult("Longest event on the Swing thread", monitor.getMaxEventMillis());
    } finally {
      runOnEdt(() -> Stream.of(Window.getWindows()).forEach(Window::dispose));
    }
  }

  private void measureNavigation(int side) throws IOException {
    table.measureFeature("Pan, to the far corner", () -> zoomToCell(0), () -> zoomToCell(side - 1));
    table.measureFeature(
        "Zoom to fit",
        () -> zoomToCell(0),
        () -> {
          clickButton(window, "Fit");
          waitUntilPainted(this::isViewportLoaded);
        });
  }

  private void measureEditing() throws IOException {
    table.measureFeature(
        "Select all, and copy",
        () -> Clipboards.writeText(""),
        () -> {
          clickButton(window, "Select all");
          clickButton(window, "Copy as RLE");
          Timing.waitUntil(WindowFeatureBenchmark::hasClipboardText);
        });
    TimingRecorder.IoAction rotate = () -> editAndWait(() -> clickButton(window, "Rotate left"));
    table.measureFeature("Rotate the selection", rotate);
    table.measureFeature(
        "Undo the rotation", rotate, () -> editAndWait(() -> clickButton(window, "Undo")));
    ToolManager tools = (ToolManager) callOnEdt(canvas::getTool);
    table.measureFeature(
        "Paste, to a visible stamp",
        () -> runOnEdt(tools::cancelStamp),
        () -> {
          clickButton(window, "Paste");
          waitUntilPainted(() -> !tools.getFloatingCells().isEmpty());
        });
    clickButton(window, "XOR");
    table.measureFeature(
        "Place the stamp", () -> editAndWait(() -> runOnEdt(tools.getStamp()::placeStamp)));
    runOnEdt(tools::cancelStamp);
  }

  private void measureScrubbing(long currentMoment) throws IOException {
    waitUntilPainted(() -> client.getReplica().moment() == currentMoment);
    AtomicLong targetMoment = new AtomicLong(currentMoment);
    table.measureFeature(
        "Scrub back",
        () -> {
          long moment = targetMoment.decrementAndGet();
          clickButton(window, "Step back");
          waitUntilPainted(() -> {
            HistoryView history = client.getReplica().historyView();
            return history != null && history.requestedMoment() == moment && history.isLoaded();
          });
        });
  }

  /** The editor's limit is 1,024 cells a side. */
  private void measureEditor(int side) throws IOException {
    runOnEdt(editor::toFront);
    JLabel frame =
        callOnEdt(
            () -> findComponent(editor, JLabel.class, label -> "frame 20".equals(label.getName())));
    JLabel classification =
        callOnEdt(() ->
            findComponent(editor, JLabel.class, label -> "classification".equals(label.getName())));
    Object oldFrame = callOnEdt(frame::getIcon);
    String oldClassification = callOnEdt(classification::getText);
    Clipboards.writeText(Rle.format(Pattern.of(SoupBoards.generateCells(side))));
    long startNanos = System.nanoTime();
    clickButton(editor, "Paste");
    waitUntilPainted(() -> !oldFrame.equals(frame.getIcon()));
    table.addResult(
        "Editor, a tenth of the side: paste, to the generation previews",
        1_000 * Timing.getSecondsSince(startNanos));
    waitUntilPainted(() ->
        !classification.getText().equals(oldClassification)
            && !classification.getText().endsWith("…"));
    table.addResult("The same, to the classification", 1_000 * Timing.getSecondsSince(startNanos));
  }

  private void zoomToCell(int cell) {
    runOnEdt(() -> canvas.moveCamera(camera -> camera.zoomToCell(cell, cell)));
    waitUntilPainted(this::isViewportLoaded);
  }

  private void editAndWait(Runnable editAction) {
    long before = client.getReplica().moment();
    editAction.run();
    waitUntilPainted(() -> client.getReplica().moment() > before);
  }

  private boolean isViewportLoaded() {
    return client
        .getReplica()
        .getPrimaryTiles()
        .getViewport()
        .equals(canvas.getCamera().computeViewport());
  }

  private static boolean hasClipboardText() {
    try {
      return !Clipboards.readContents().getTransferData(DataFlavor.stringFlavor).equals("");
    } catch (IOException | UnsupportedFlavorException _) {
      return false;
    }
  }

  /** Clicks the button or menu item labelled {@code text}. */
  private static void clickButton(Window root, String text) {
    AbstractButton button = callOnEdt(() -> SwingComponents.findButton(root, text));
    runOnEdt(() -> button.doClick(0));
  }
}
