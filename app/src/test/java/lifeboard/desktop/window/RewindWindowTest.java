package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import java.io.IOException;
import javax.swing.AbstractButton;
import javax.swing.JDialog;
import javax.swing.JTextField;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Returning to an earlier generation, on a board that a glider has crossed for 8 generations. */
@NeedsDisplay
class RewindWindowTest extends WindowTestBase {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();

  @Override
  EmbeddedServer createServer() throws IOException {
    return startServerWithInvites();
  }

  @BeforeEach
  void runGlider() {
    bot.send(new Command.Paste(GLIDER, Command.Paste.Mode.ADD)).join();
    bot.send(new Command.Next(8L)).join();
  }

  @Test
  void viewerGoesToEarlierGeneration() {
    BoardWindow window = openWindowAs(Role.VIEWER);
    goToGeneration(3);
    waitForText(window, "generation", "Generation 3");
    assertThat(bot.send(new Command.Locate()).join().generation()).isEqualTo(8);
  }

  @Test
  void goesFromHistoryToFutureGeneration() {
    BoardWindow window = openWindowAs(Role.EDITOR);
    goToGeneration(3);
    waitForText(window, "generation", "Generation 3");
    goToGeneration(20);
    waitForText(window, "generation", "Generation 20");
    waitForCells(GLIDER.translate(5, 5));
  }

  private BoardWindow openWindowAs(Role role) {
    BoardWindow window =
        openWindow(BoardClient.open(createInviteAddress(role), "Ada").whenJoined().join(), 0);
    waitForText(window, "population", "Population 5");
    return window;
  }

  private void goToGeneration(long generation) {
    RobotDriver.waitForFocusedWindow(BoardWindow.class);
    robot.pressShortcut(KeyEvent.VK_G);
    JTextField field =
        RobotDriver.findComponent(
            RobotDriver.waitForFocusedWindow(JDialog.class), "Generation", JTextField.class);
    await().until(() -> RobotDriver.getOnEdt(field::isFocusOwner));
    robot.typeText(generation + "\n");
  }

  @Test
  void resetRequiresConfirmationOnSharedBoard() {
    BoardWindow window = openWindow("Ada", 0);
    robot.pressShortcut(KeyEvent.VK_R);
    AbstractButton confirm = RobotDriver.findButton(window, "Reset for everyone");
    assertThat(bot.send(new Command.Locate()).join().generation()).isEqualTo(8);
    robot.click(confirm);
    waitForCells(GLIDER);
  }

  @Test
  void hostResetsToStartAfterLaterEdit() {
    BoardWindow window = promptResetAfterLaterEdit(Role.HOST);
    robot.click(RobotDriver.findButton(window, "Reset to start"));
    waitForCells(GLIDER);
    assertThat(bot.getReplica().generation()).isZero();
  }

  @Test
  void editorViewsStartWithoutChangingBoard() {
    BoardWindow window = promptResetAfterLaterEdit(Role.EDITOR);
    robot.click(RobotDriver.findButton(window, "View start"));
    waitForText(window, "generation", "Generation 0");
    assertThat(bot.send(new Command.Locate()).join().generation()).isEqualTo(16);
  }

  @Test
  void editorResetsToLastEdit() {
    BoardWindow window = promptResetAfterLaterEdit(Role.EDITOR);
    robot.click(RobotDriver.findButton(window, "Reset to last edit"));
    waitForCells(GLIDER.translate(2, 2).union(Cells.of(20, 20)));
  }

  private BoardWindow promptResetAfterLaterEdit(Role role) {
    bot.send(new Command.Toggle(20, 20)).join();
    bot.send(new Command.Next(8L)).join();
    BoardWindow window = openWindowAs(role);
    robot.click(RobotDriver.findButton(window, "Reset"));
    return window;
  }
}
