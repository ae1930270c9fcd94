package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JTextField;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The board runs at 30 generations per second, and is never stopped. */
@NeedsDisplay
class TimedPlacementWindowTest extends WindowTestBase {
  private static final String BLOCK_RLE = "2o$2o!";

  @BeforeEach
  void runBoard() {
    bot.send(new Command.Speed(new Rate(30))).join();
    bot.send(new Command.Go()).join();
  }

  @Test
  void twoReadyGlidersMakeBlock() {
    BoardWindow ada = openWindow("Ada", 0);
    createDraft(ada, "bo$2bo$3o!", 9, 5);
    robot.click(RobotDriver.findButton(ada, "Ready"));
    BoardWindow ben = openWindow("Ben", 1);
    createDraft(ben, "3o$o$bo!", 20, 16);
    robot.click(RobotDriver.findButton(ben, "Ready"));
    await().until(() -> bot.getReplica().scheduledEdits().size() == 2);

    robot.click(RobotDriver.findButton(ben, "Place together"));

    waitForCells(Cells.createFilled(new Rect(14, 10, 2, 2)));
  }

  @Test
  void placeInPhaseSuggestsDetectedPeriod() {
    Cells pentadecathlon = Rle.parse("2bo4bo$2ob4ob2o$2bo4bo!").cells().translate(8, 8);
    bot.send(new Command.Paste(pentadecathlon, Command.Paste.Mode.ADD)).join();
    BoardWindow window = openWindow("Ada", 0);
    createDraft(window, BLOCK_RLE, 26, 10);
    RobotDriver.findComponent(window, "preview", JComponent.class);

    JDialog dialog = openTimingDialog(window, "Place in phase…");
    assertThat(
            RobotDriver.<String>getOnEdt(
                RobotDriver.findComponent(dialog, "Period", JTextField.class)::getText))
        .isEqualTo("15");
    robot.pressKeys(KeyEvent.VK_ENTER);

    await().until(() -> bot.getReplica().cells(new Rect(25, 9, 2, 2)).getPopulation() == 4);
  }

  @Test
  void stampInFrozenViewIsPlacedInThatPhase() {
    BoardWindow window = openWindow("Ada", 0);
    robot.pasteText(BLOCK_RLE);
    RobotDriver.findButton(window, "XOR");
    robot.click(RobotDriver.findButton(window, "Freeze"));
    waitForText(window, "run state", "Frozen");
    JLabel label = RobotDriver.findComponent(window, "generation", JLabel.class);
    long frozenGeneration =
        Long.parseLong(RobotDriver.<String>getOnEdt(label::getText).replaceAll("\\D", ""));
    robot.moveMouseTo(findCanvas(window), getCellCentre(window, 26, 10));

    robot.pressKeys(KeyEvent.VK_SHIFT, KeyEvent.VK_ENTER);
    RobotDriver.waitForFocusedWindow(JDialog.class);
    robot.typeText("47");
    robot.pressKeys(KeyEvent.VK_ENTER);

    waitForCells(Cells.createFilled(new Rect(25, 9, 2, 2)));
    long placedGeneration =
        bot.send(new Command.History(null, null)).join().timeline().marks().getLast().generation();
    assertThat(placedGeneration).isGreaterThan(frozenGeneration);
    assertThat((placedGeneration - frozenGeneration) % 47).isZero();
    waitForText(window, "run state", "Running");
  }

  @Test
  void cancelReturnsScheduledDraft() {
    BoardWindow window = openWindow("Ada", 0);
    createDraft(window, BLOCK_RLE, 26, 10);
    openTimingDialog(window, "Place at generation…");
    robot.typeText("900000");
    robot.pressKeys(KeyEvent.VK_ENTER);
    RobotDriver.findComponent(window, "scheduled edit", JLabel.class);
    await().until(() -> !bot.getReplica().scheduledEdits().isEmpty());
    assertThat(bot.getReplica().scheduledEdits().getFirst().generation()).isEqualTo(900_000);

    robot.click(RobotDriver.findButton(window, "Cancel"));

    await().until(() -> bot.getReplica().scheduledEdits().isEmpty());
    RobotDriver.findButton(window, "Ready");
  }

  private void createDraft(BoardWindow window, String rle, int centreX, int centreY) {
    robot.click(RobotDriver.findButton(window, "Draft"));
    robot.pasteText(rle);
    RobotDriver.findButton(window, "XOR");
    robot.click(findCanvas(window), getCellCentre(window, centreX, centreY));
    robot.pressKeys(KeyEvent.VK_ESCAPE);
  }

  private JDialog openTimingDialog(BoardWindow window, String menuItem) {
    robot.click(RobotDriver.findButton(window, "Place later"));
    robot.click(RobotDriver.findButton(window, menuItem));
    return RobotDriver.waitForFocusedWindow(JDialog.class);
  }
}
