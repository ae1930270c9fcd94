package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.AWTException;
import java.awt.Point;
import java.awt.event.KeyEvent;
import javax.swing.JList;
import javax.swing.JScrollBar;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class BoardWindowTest extends WindowTestBase {
  private static final String GUN =
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

  @Test
  void clickAppearsInOtherWindowWhileRunning() throws AWTException {
    bot.send(new Command.Paste(1, 1, Rle.parse(GUN).cells(), null)).join();
    bot.send(new Command.Paste(3, 20, Rle.parse("2o$2o!").cells(), null)).join();
    bot.send(new Command.Speed(new Rate(20))).join();
    BoardWindow ada = openWindow("Ada", 0);
    BoardWindow grace = openWindow("Grace", 1);
    robot.click(RobotDriver.findButton(ada, "Go"));
    waitForText(grace, "run state", "Running");
    waitForText(grace, "rate", "20 gen/s");
    assertThat(isPaintedAlive(grace, 5, 20)).isFalse();

    // A block with an adjacent cell evolves into other still lifes, so the click's effect persists.
    robot.click(findCanvas(ada), getCellCentre(ada, 5, 22));
    await()
        .until(() ->
            !isPaintedAlive(grace, 4, 21)
                && isPaintedAlive(grace, 5, 21)
                && isPaintedAlive(grace, 4, 22));

    await().until(() -> bot.getReplica().generation() > 30);
    robot.click(RobotDriver.findButton(grace, "Stop"));
    waitForText(ada, "run state", "Stopped");
    assertThat(RobotDriver.getOnEdt(RobotDriver.findButton(ada, "Continue")::isEnabled)).isTrue();
  }

  @Test
  void playerListShowsEveryPlayer() {
    openWindow("Ada", 0);
    BoardWindow grace = openWindow("Grace", 1);

    robot.typeText("w");
    JList<?> players = RobotDriver.findComponent(grace, "players", JList.class);
    await().until(() -> RobotDriver.getOnEdt(() -> players.getModel().getSize()) == 3);
  }

  @Test
  void dragDrawsOrErasesAsOneEdit() {
    BoardWindow window = openWindow("Ada", 0);
    robot.drag(findCanvas(window), getCellCentre(window, 2, 3), getCellCentre(window, 9, 3));
    waitForCells(new Cells.Builder().addRun(2, 3, 8).build());
    waitForText(window, "population", "Population 8");
    robot.drag(findCanvas(window), getCellCentre(window, 5, 3), getCellCentre(window, 20, 3));
    waitForCells(new Cells.Builder().addRun(2, 3, 3).build());
    assertThat(bot.getReplica().moment()).isEqualTo(2);
  }

  @Test
  void nextButtonAndSpaceEachStepOneGeneration() {
    BoardWindow window = openWindow("Ada", 0);

    robot.click(RobotDriver.findButton(window, "Next"));
    waitForText(window, "generation", "Generation 1");
    robot.pressKeys(KeyEvent.VK_SPACE);
    waitForText(window, "generation", "Generation 2");
  }

  @Test
  void shrinkRequiresConfirmationToCropLiveCells() {
    bot.send(new Command.Paste(8, 0, Rle.parse("4o!").cells(), null)).join();
    BoardWindow window = openWindow("Ada", 0);
    JTextField width = RobotDriver.findComponent(window, "width", JTextField.class);
    typeInto(width, "10");
    robot.click(RobotDriver.findButton(window, "Change board"));
    robot.click(RobotDriver.findButton(window, "Cancel"));
    await().until(() -> RobotDriver.getOnEdt(width::getText).equals("40"));
    assertThat(bot.getReplica().population()).isEqualTo(4);

    typeInto(width, "10");
    robot.click(RobotDriver.findButton(window, "Change board"));
    robot.click(RobotDriver.findButton(window, "Crop and resize"));
    waitForCells(new Cells.Builder().addRun(8, 0, 2).build());
    assertThat(bot.getReplica().status().running())
        .as("Enter in a text field does not run the board")
        .isFalse();
  }

  @Test
  void wheelZoomsAtPointer() {
    BoardWindow window = openWindow("Ada", 0);
    Point point = getCellCentre(window, 30, 10);
    robot.moveMouseTo(findCanvas(window), point);
    robot.scrollWheel(-5);
    RobotDriver.findComponent(window, "horizontal scroll bar", JScrollBar.class);
    robot.click(findCanvas(window), point);
    waitForCells(Cells.of(30, 10));
  }

  @Test
  void showsBannerWhenServerStops() {
    BoardWindow window = openWindow("Ada", 0);
    server.close();
    JTextArea banner = RobotDriver.findComponent(window, "banner", JTextArea.class);
    await()
        .untilAsserted(() ->
            assertThat(RobotDriver.<String>getOnEdt(banner::getText))
                .contains("localhost")
                .endsWith("Trying again…"));
    assertThat(RobotDriver.getOnEdt(RobotDriver.findButton(window, "Go")::isEnabled)).isFalse();
  }

  private void typeInto(JTextField field, String text) {
    robot.click(field);
    robot.pressShortcut(KeyEvent.VK_A);
    robot.typeText(text);
    robot.pressKeys(KeyEvent.VK_ENTER);
  }
}
