package lifeboard.desktop.editor;

import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_W;
import static lifeboard.desktop.swing.RobotDriver.getOnEdt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Open and Save in the pattern editor. */
@NeedsDisplay
class EditorFileWindowTest {
  private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

  private final RobotDriver robot = new RobotDriver();
  @TempDir Path directory;
  private SettingsStore settings;
  private JFrame window;

  @BeforeEach
  void openEditor() {
    settings = new SettingsStore(directory.resolve("settings"));
    RobotDriver.runOnEdt(() -> {
      ThemeManager.installLightTheme();
      EditorWindow.openEmpty(Rule.CONWAY, settings, null);
    });
    window = RobotDriver.waitForFocusedWindow(EditorWindow.class);
  }

  @AfterEach
  void closeWindows() {
    RobotDriver.closeWindows();
    settings.flush();
  }

  @Test
  void writesFileOnlyOnSave() throws IOException {
    Path file = directory.resolve("cells.rle");
    clickCell(1, 1);
    robot.pressShortcut(VK_S);
    chooseFile(directory.resolve("cells"));
    waitForTitle("cells.rle – Pattern editor");
    clickCell(2, 1);
    waitForTitle("*cells.rle – Pattern editor");
    assertThat(readPopulation(file)).isEqualTo(1);

    robot.pressShortcut(VK_W);
    clickDialogButton("Save");
    await().until(() -> !getOnEdt(window::isDisplayable));
    assertThat(readPopulation(file)).isEqualTo(2);
  }

  @Test
  void firstSaveOverOpenedFileNeedsConfirmation() throws IOException {
    Path file = Files.writeString(directory.resolve("glider.rle"), GLIDER);
    clickCell(1, 1);
    robot.pressShortcut(VK_O);
    clickDialogButton("Discard");
    chooseFile(file);
    waitForTitle("glider.rle – Pattern editor");
    clickCell(1, 1);
    robot.pressShortcut(VK_S);
    chooseFile(file);
    assertThat(file).hasContent(GLIDER);

    clickDialogButton("Replace");
    waitForTitle("glider.rle – Pattern editor");
    assertThat(readPopulation(file)).isEqualTo(6);
  }

  @Test
  void oversizedFileIsNotOpened() throws IOException {
    robot.pressShortcut(VK_O);
    chooseFile(Files.writeString(directory.resolve("wide.rle"), "x = 2000, y = 1\n2000o!"));
    clickDialogButton("OK");
    waitForTitle("Pattern editor");
  }

  @Test
  void failedSaveKeepsWindowOpen() {
    clickCell(1, 1);
    robot.pressShortcut(VK_W);
    clickDialogButton("Save");
    chooseFile(directory.resolve("missing/cells.rle"));
    clickDialogButton("OK");
    assertThat(RobotDriver.waitForFocusedWindow(EditorWindow.class)).isSameAs(window);
  }

  private void clickCell(int column, int row) {
    RobotDriver.waitForFocusedWindow(EditorWindow.class);
    EditorCanvas canvas = RobotDriver.findComponent(window, "board", EditorCanvas.class);
    robot.click(canvas, getOnEdt(() -> canvas.getCellCentre(new Point(column, row))));
  }

  private void clickDialogButton(String label) {
    robot.click(
        await()
            .ignoreExceptions()
            .until(
                () ->
                    RobotDriver.findButton(RobotDriver.waitForFocusedWindow(JDialog.class), label),
                Objects::nonNull));
  }

  private static void chooseFile(Path file) {
    JFileChooser chooser =
        await()
            .ignoreExceptions()
            .until(
                () ->
                    (JFileChooser)
                        RobotDriver.waitForFocusedWindow(JDialog.class)
                            .getContentPane()
                            .getComponent(0),
                Objects::nonNull);
    RobotDriver.runOnEdt(() -> {
      chooser.setSelectedFile(file.toFile());
      chooser.approveSelection();
    });
  }

  private void waitForTitle(String expectedTitle) {
    await().untilAsserted(() -> assertThat(getOnEdt(window::getTitle)).isEqualTo(expectedTitle));
  }

  private static long readPopulation(Path file) throws IOException {
    return Rle.parse(Files.readString(file)).cells().getPopulation();
  }
}
