package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import javax.swing.JDialog;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class DestructiveEditWindowTest extends WindowTestBase {
  private static final Cells SQUARE = Cells.createFilled(new Rect(10, 10, 4, 4));

  private BoardWindow window;

  @BeforeEach
  void openSharedBoard() {
    bot.send(new Command.Paste(SQUARE, Command.Paste.Mode.ADD)).join();
    window = openWindow("Ada", 0);
    waitForText(window, "population", "Population 16");
  }

  @Test
  void cancelledDeleteOfAllCellsChangesNothing() {
    robot.pressShortcut(KeyEvent.VK_A);
    robot.pressKeys(KeyEvent.VK_DELETE);
    robot.click(RobotDriver.findButton(window, "Cancel"));
    robot.click(findCanvas(window), getCellCentre(window, 1, 1));
    waitForCells(SQUARE.union(Cells.of(1, 1)));
  }

  @Test
  void cutOfAllCellsRequiresConfirmation() {
    robot.pressShortcut(KeyEvent.VK_A);
    robot.pressShortcut(KeyEvent.VK_X);
    robot.click(RobotDriver.findButton(window, "Cut cells"));
    waitForCells(Cells.EMPTY);
  }

  @Test
  void invertOfAllCellsRequiresConfirmation() {
    robot.pressShortcut(KeyEvent.VK_A);
    robot.typeText("I");
    robot.click(RobotDriver.findButton(window, "Invert cells"));
    waitForText(window, "population", "Population 984");
  }

  @Test
  void deleteOfFewCellsNeedsNoConfirmation() {
    robot.typeText("s");
    robot.drag(findCanvas(window), getCellCentre(window, 8, 8), getCellCentre(window, 10, 10));
    robot.pressKeys(KeyEvent.VK_DELETE);
    waitForCells(SQUARE.subtract(Cells.of(10, 10)));
  }

  @Test
  void secondEnterOnConfirmationDoesNotRunBoard() {
    robot.pressShortcut(KeyEvent.VK_A);
    robot.pressKeys(KeyEvent.VK_DELETE);
    RobotDriver.waitForFocusedWindow(JDialog.class);
    robot.pressKeys(KeyEvent.VK_ENTER);
    RobotDriver.waitForFocusedWindow(BoardWindow.class);
    robot.pressKeys(KeyEvent.VK_ENTER);
    robot.click(findCanvas(window), getCellCentre(window, 1, 1));
    waitForCells(Cells.of(1, 1));
    assertThat(bot.getReplica().status().running()).isFalse();
  }

  @Test
  void replaceStampOverAllCellsRequiresConfirmation() {
    robot.pasteText("o8$8bo!");
    robot.click(RobotDriver.findButton(window, "Replace"));
    robot.click(findCanvas(window), getCellCentre(window, 12, 12));
    robot.click(RobotDriver.findButton(window, "Place stamp"));
    waitForText(window, "population", "Population 2");
    robot.click(findCanvas(window), getCellCentre(window, 30, 12));
    waitForText(window, "population", "Population 4");
  }
}
