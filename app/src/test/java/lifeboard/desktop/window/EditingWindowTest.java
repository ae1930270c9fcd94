package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Component;
import java.awt.Container;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class EditingWindowTest extends WindowTestBase {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();

  @Test
  void placesSuggestedDraftOnRunningBoard() {
    bot.send(new Command.Speed(new Rate(30))).join();
    bot.send(new Command.Go()).join();
    BoardWindow window = openWindow("Ada", 0);
    waitForText(window, "run state", "Running");
    robot.click(findCanvas(window), getCellCentre(window, 5, 5));
    robot.click(RobotDriver.findButton(window, "Continue in a draft"));
    robot.click(findCanvas(window), getCellCentre(window, 6, 5));
    robot.drag(findCanvas(window), getCellCentre(window, 5, 6), getCellCentre(window, 6, 6));
    JTextArea identityText = RobotDriver.findComponent(window, "classification", JTextArea.class);
    await()
        .until(
            () -> RobotDriver.getOnEdt(identityText::getText), "In isolation: Still life"::equals);
    assertThat(bot.getReplica().population()).isZero();

    robot.pressKeys(KeyEvent.VK_RIGHT);
    robot.pressKeys(KeyEvent.VK_ENTER);
    waitForCells(Cells.createFilled(new Rect(6, 5, 2, 2)));
    assertThat(bot.getReplica().status().running())
        .as("Enter placed the draft instead of stopping the board")
        .isTrue();
  }

  @Test
  void enterInDraftModeNeverStopsBoard() {
    bot.send(new Command.Go()).join();
    BoardWindow window = openWindow("Ada", 0);
    waitForText(window, "run state", "Running");
    robot.typeText("D");
    robot.pressKeys(KeyEvent.VK_ENTER);
    robot.typeText("r");
    robot.drag(findCanvas(window), getCellCentre(window, 5, 5), getCellCentre(window, 6, 6));
    robot.typeText("\n\n");
    robot.drag(findCanvas(window), getCellCentre(window, 15, 5), getCellCentre(window, 16, 6));
    robot.pressKeys(KeyEvent.VK_ENTER);
    waitForText(window, "population", "Population 8");
    assertThat(bot.getReplica().company().activityEvents())
        .noneMatch(event -> event.act() == ActivityType.STOP);
  }

  @Test
  void enterRunsAndStopsBoard() {
    BoardWindow window = openWindow("Ada", 0);
    robot.pressKeys(KeyEvent.VK_ENTER);
    waitForText(window, "run state", "Running");
    robot.pressKeys(KeyEvent.VK_ENTER);
    waitForText(window, "run state", "Stopped");
  }

  @Test
  void editsWithKeyboardOnly() {
    BoardWindow window = openWindow("Ada", 0);
    robot.moveMouseTo(findCanvas(window), getCellCentre(window, 10, 10));
    robot.typeText("kt");
    waitForCells(Cells.of(10, 10));
    robot.pressKeys(KeyEvent.VK_DOWN);
    robot.pressKeys(KeyEvent.VK_SHIFT, KeyEvent.VK_RIGHT);
    waitForCells(Rle.parse("o$2o!").cells().translate(10, 10));

    robot.typeText("s");
    robot.pressKeys(KeyEvent.VK_SHIFT, KeyEvent.VK_LEFT, KeyEvent.VK_UP);
    robot.typeText(">");
    waitForCells(Rle.parse("2o$o!").cells().translate(10, 10));
  }

  @Test
  void pasteWithDifferentRuleOffersRuleChange() {
    BoardWindow window = openWindow("Ada", 0);
    robot.pasteText("#N <html><b>Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");
    robot.click(RobotDriver.findButton(window, "Change board"));
    waitForText(window, "tool hint", "<html><b>Glider: click to place it. Arrow keys move it.");
    assertThat(
            RobotDriver.findComponent(window, "tool hint", JLabel.class).getClientProperty("html"))
        .isNull();
    robot.click(findCanvas(window), getCellCentre(window, 8, 8));
    waitForCells(GLIDER.translate(7, 7));
    assertThat(bot.getReplica().status().rule()).hasToString("B36/S23");
  }

  @Test
  void savedFileAppearsInRecentFiles() throws IOException {
    bot.send(new Command.Paste(4, 5, GLIDER, null)).join();
    BoardWindow window = openWindow("Ada", 0);
    settings.put("folder", dataDirectory.toString());
    robot.pressShortcut(KeyEvent.VK_S);
    robot.click(RobotDriver.findButton(window, "Save"));
    RobotDriver.findComponent(window, "banner", JTextArea.class);
    Path file = dataDirectory.resolve("board.rle");
    assertThat(Patterns.read(file).getFirst().cells()).isEqualTo(GLIDER.translate(4, 5));

    robot.click(RobotDriver.findButton(window, "File"));
    robot.click(RobotDriver.findButton(window, "Open recent"));
    robot.pressKeys(KeyEvent.VK_RIGHT);
    robot.pressKeys(KeyEvent.VK_ENTER);
    await().until(() -> openedFiles.equals(List.of(file)));
  }

  @Test
  void cancelStopsGoToGeneration() {
    bot.send(new Command.Configure(new Geometry(40, 25, Edges.WRAP), null, false)).join();
    bot.send(new Command.Paste(4, 5, GLIDER, null)).join();
    BoardWindow window = openWindow("Ada", 0);
    robot.pressShortcut(KeyEvent.VK_G);
    JTextField field =
        RobotDriver.findComponent(
            RobotDriver.waitForFocusedWindow(JDialog.class), "Generation", JTextField.class);
    await().until(() -> RobotDriver.getOnEdt(field::isFocusOwner));
    robot.typeText("1000000000\n");
    waitForText(window, "run state", "Stepping");
    robot.click(RobotDriver.findButton(window, "Cancel"));
    waitForText(window, "run state", "Stopped");
    assertThat(bot.getReplica().generation()).isBetween(1L, 999_999_999L);
  }

  @Test
  void everyControlHasAccessibleName() {
    BoardWindow window = openWindow("Ada", 0);
    robot.pasteText("bo$2bo$3o!");
    RobotDriver.findButton(window, "Cancel");
    assertThat(RobotDriver.getOnEdt(() -> findUnnamedControls(window).toList())).isEmpty();
  }

  /** The children of a combo box or a scroll bar use their parent's name. */
  private static Stream<Component> findUnnamedControls(Component component) {
    if (Stream.of(
            AbstractButton.class,
            JTextField.class,
            JComboBox.class,
            JSlider.class,
            JList.class,
            JScrollBar.class,
            BoardCanvas.class)
        .anyMatch(type -> type.isInstance(component))) {
      String name = component.getAccessibleContext().getAccessibleName();
      return component.isShowing() && (name == null || name.isBlank())
          ? Stream.of(component)
          : Stream.empty();
    }
    return component instanceof Container container
        ? Stream.of(container.getComponents()).flatMap(EditingWindowTest::findUnnamedControls)
        : Stream.empty();
  }
}
