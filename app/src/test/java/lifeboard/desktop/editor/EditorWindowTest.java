package lifeboard.desktop.editor;

import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static lifeboard.desktop.swing.RobotDriver.getOnEdt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.text.JTextComponent;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternString;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class EditorWindowTest {
  private static final String GLIDER = "Glider:Richard Guy (1970):20:20:1:1:010 001 111";

  private final RobotDriver robot = new RobotDriver();
  private final List<Pattern> placedPatterns = new CopyOnWriteArrayList<>();
  private volatile boolean boardAcceptsPattern = true;
  private JFrame window;
  private EditorCanvas canvas;

  @BeforeEach
  void openEditor(@TempDir Path settingsDirectory) {
    RobotDriver.runOnEdt(() -> {
      ThemeManager.installLightTheme();
      EditorWindow.openEmpty(
          Rule.CONWAY,
          new SettingsStore(settingsDirectory),
          pattern -> boardAcceptsPattern && placedPatterns.add(pattern));
    });
    window = RobotDriver.waitForFocusedWindow(EditorWindow.class);
    canvas = RobotDriver.findComponent(window, "board", EditorCanvas.class);
    await().until(() -> getOnEdt(canvas::isFocusOwner));
  }

  @AfterEach
  void closeWindows() {
    RobotDriver.closeWindows();
  }

  @Test
  void drawingUpdatesFieldsAndPreview() {
    robot.drag(canvas, getCellCentre(3, 4), getCellCentre(5, 4));
    robot.click(canvas, getCellCentre(5, 3));
    robot.click(canvas, getCellCentre(4, 2));
    waitForText(EditorField.PATTERN_STRING, "::8:8:3:2:010 001 111");
    waitForText(EditorField.ROWS, "010\n001\n111");
    waitForText(EditorField.START_ROW, "2");
    waitForPreviewOf("::8:8:3:2:010 001 111");
    JLabel classification = RobotDriver.findComponent(window, "classification", JLabel.class);
    await().until(() -> getOnEdt(classification::getText).startsWith("Spaceship, c/4 diagonal"));
  }

  @Test
  void widthSpinnerResizesCanvasAndPreview() {
    robot.pasteText("::8:8:3:2:010 001 111");
    waitForText(EditorField.START_ROW, "2");
    incrementWidth();
    waitForText(EditorField.PATTERN_STRING, "::9:8:3:2:010 001 111");
    waitForPreviewOf("::9:8:3:2:010 001 111");
    robot.click(canvas, getCellCentre(8, 2));
    waitForText(EditorField.ROWS, "010001\n001000\n111000");
  }

  @Test
  void undoAndRedoShortcutsApplyToCanvasAndSpinnerEdits() {
    incrementWidth();
    waitForText(EditorField.WIDTH, "9");
    robot.click(canvas, getCellCentre(8, 2));
    waitForText(EditorField.ROWS, "1");
    robot.pressShortcut(VK_Z);
    robot.pressShortcut(VK_Z);
    waitForText(EditorField.WIDTH, "8");
    robot.pressShortcut(VK_Y);
    waitForText(EditorField.WIDTH, "9");
  }

  @Test
  void pasteOfSeveralPatternsAsksWhichOne() {
    robot.pasteText("#O First\nx = 2, y = 1\n2o!\n#O Second\nx = 3, y = 1\n3o!\n");
    RobotDriver.waitForFocusedWindow(JDialog.class);
    robot.pressKeys(VK_DOWN);
    robot.click(RobotDriver.findButton(window, "Choose"));
    waitForText(EditorField.AUTHOR, "Second");
  }

  @Test
  void invalidInputIsMarkedWithoutMovingCaret() {
    robot.pasteText(GLIDER);
    waitForText(EditorField.AUTHOR, "Richard Guy (1970)");
    JTextComponent rows = findTextComponent(EditorField.ROWS);
    robot.click(rows);
    robot.pressKeys(VK_UP);
    robot.typeText("x");
    waitForText(EditorField.ROWS, "010\n001x\n111");
    assertThat(getOnEdt(rows.getAccessibleContext()::getAccessibleDescription)).contains("Line 2");
    waitForText(EditorField.PATTERN_STRING, GLIDER);

    robot.pressKeys(VK_BACK_SPACE);
    robot.typeText("01");
    waitForText(
        EditorField.PATTERN_STRING, "Glider:Richard Guy (1970):20:20:1:1:01000 00101 11100");
    waitForText(EditorField.ROWS, "010\n00101\n111");
    assertThat(getOnEdt(rows::getCaretPosition)).isEqualTo("010\n00101".length());
    JTextComponent notice = RobotDriver.findComponent(window, "notice", JTextComponent.class);
    assertThat(getOnEdt(() -> notice.getText())).isEmpty();
  }

  @Test
  void pastedRleUpdatesAllFields() {
    robot.click(findTextComponent(EditorField.PATTERN_STRING));
    robot.pasteText("#N Row\nx = 3, y = 1, rule = B36/S23\n3o!");
    waitForText(EditorField.PATTERN_STRING, "Row::27:25:12:12:111");
    waitForText(EditorField.RULE, "B36/S23");
  }

  @Test
  void pastedInvalidPatternStringCanBeCorrected() {
    robot.click(findTextComponent(EditorField.PATTERN_STRING));
    robot.pasteText("::8:8:0:0:111");
    waitForText(EditorField.ROWS, "111");
    robot.pasteText("::9:9:1:1:11x");
    waitForText(EditorField.PATTERN_STRING, "::9:9:1:1:11x");
    waitForText(EditorField.ROWS, "111");
    robot.pressKeys(VK_END);
    robot.pressKeys(VK_BACK_SPACE);
    waitForText(EditorField.ROWS, "11");
  }

  @Test
  void largePatternIsEditableAfterChunkedUpdate() {
    Cells soup = Soup.generateCells(new Rect(0, 0, 600, 600), 0.5, 1);
    String rle = Rle.format(Pattern.of(soup));
    EditorDocument document = ImportedPattern.parse(rle).document();

    robot.pasteText(rle);

    waitForText(EditorField.ROWS, EditorField.ROWS.formatValue(document));
    waitForText(EditorField.PATTERN_STRING, EditorField.PATTERN_STRING.formatValue(document));
    robot.click(findTextComponent(EditorField.PATTERN_STRING), new Point(40, 8));
    robot.pressShortcut(KeyEvent.VK_HOME);
    robot.typeText("A");
    waitForText(EditorField.NAME, "A");
  }

  @Test
  void enlargeButtonFitsWorldToRows() {
    robot.click(findTextComponent(EditorField.ROWS));
    robot.typeText("1000000001");
    waitForText(EditorField.ROWS, "1000000001");
    robot.click(RobotDriver.findButton(window, "Enlarge world"));
    waitForText(EditorField.PATTERN_STRING, "::10:8:0:0:1000000001");
  }

  @Test
  void placesPatternDrawnWithKeyboard() {
    robot.pressKeys(VK_RIGHT);
    robot.pressKeys(VK_SPACE);
    waitForText(EditorField.PATTERN_STRING, "::8:8:1:0:1");
    robot.pressShortcut(VK_ENTER);
    await().until(() -> !placedPatterns.isEmpty());
    assertThat(placedPatterns).extracting(Pattern::cells).containsExactly(Cells.of(1, 0));
    robot.pressShortcut(VK_W);
    await().until(() -> !getOnEdt(window::isDisplayable));
  }

  @Test
  void confirmsCloseWhenBoardRejectedPattern() {
    boardAcceptsPattern = false;
    robot.click(canvas, getCellCentre(1, 1));
    waitForText(EditorField.ROWS, "1");
    robot.pressShortcut(VK_ENTER);

    robot.pressShortcut(VK_W);
    robot.click(RobotDriver.findButton(RobotDriver.waitForFocusedWindow(JDialog.class), "Cancel"));
    assertThat(RobotDriver.waitForFocusedWindow(EditorWindow.class)).isSameAs(window);
    waitForText(EditorField.ROWS, "1");
  }

  @Test
  void mouseWheelScrollsPreviewToLastFrame() {
    JLabel lastFrame = RobotDriver.findComponent(window, "frame 20", JLabel.class);
    assertThat(getOnEdt(lastFrame::getVisibleRect).isEmpty()).isTrue();
    robot.moveMouseTo(
        RobotDriver.findComponent(window, "preview frames", JScrollPane.class), new Point(50, 50));
    robot.scrollWheel(30);
    await()
        .until(
            () -> getOnEdt(() -> lastFrame.getVisibleRect().getSize().equals(lastFrame.getSize())));
    assertThat(getOnEdt(lastFrame::getText)).isEqualTo("20");
  }

  private void incrementWidth() {
    JSpinner width = RobotDriver.findComponent(window, "Width spinner", JSpinner.class);
    robot.click(RobotDriver.findComponent(width, "Spinner.nextButton", JButton.class));
  }

  private Point getCellCentre(int column, int row) {
    return getOnEdt(() -> canvas.getCellCentre(new Point(column, row)));
  }

  private JTextComponent findTextComponent(EditorField field) {
    return RobotDriver.findComponent(window, field.label, JTextComponent.class);
  }

  private void waitForText(EditorField field, String expected) {
    JTextComponent text = findTextComponent(field);
    await().untilAsserted(() -> assertThat(getOnEdt(() -> text.getText())).isEqualTo(expected));
  }

  private void waitForPreviewOf(String patternString) {
    Life life = PatternString.parse(patternString).toLife();
    Rect world = life.getGeometry().getExtent();
    Container strip = RobotDriver.findComponent(window, "frame 1", JLabel.class).getParent();
    for (Component component : getOnEdt(strip::getComponents)) {
      JLabel frame = (JLabel) component;
      life.step(1);
      Cells cells = life.copyCells();
      await().until(() -> getOnEdt(() -> isShowingCells(frame, cells, world)));
    }
    assertThat(life.generation()).isEqualTo(20);
  }

  private static boolean isShowingCells(JLabel frame, Cells cells, Rect world) {
    if (!(frame.getIcon() instanceof CellIcon actual)) {
      return false;
    }
    CellIcon expected =
        new CellIcon(
            cells, Rule.CONWAY, world, actual.getIconWidth(), DevicePixels.getDeviceScale(frame));
    return Arrays.equals(getPixels(actual.getImage()), getPixels(expected.getImage()));
  }

  private static int[] getPixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
