package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JDialog;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.protocol.Command;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import org.junit.jupiter.api.Test;

/** Deleted and damaged boards, in real windows. */
@NeedsDisplay
class BoardRecoveryTest extends WindowTestBase {
  @Test
  void windowRejoinsItsRecoveredBoard() {
    BoardWindow window = openWindow(createBoardWithOneCell(), 0);
    bot.boards().deleteBoard("lab").join();
    waitForText(window, "run state", "Offline");

    robot.click(RobotDriver.findButton(window, "Deleted boards…"));
    clickInDialog("Deleted boards on", "Recover");
    waitForText(window, "run state", "Stopped");
    waitForText(window, "population", "Population 1");
  }

  @Test
  void recoveryAsksForAnotherNameIfTaken() {
    createBoardWithOneCell().close();
    bot.boards().deleteBoard("lab").join();
    bot.boards().createBoard("lab").join();
    openDeletedBoardsDialog();

    clickInDialog("Deleted boards on", "Recover");
    JTextField field =
        RobotDriver.findComponent(waitForDialog("Recover lab"), "new name", JTextField.class);
    await().until(() -> RobotDriver.getOnEdt(field::isFocusOwner));
    robot.typeText("old");
    robot.pressKeys(KeyEvent.VK_ENTER);
    waitForDialog("Boards on");
    assertThat(bot.boards().listBoards().join().boards())
        .filteredOn(board -> board.population() == 1)
        .extracting(BoardListResponse.Entry::name)
        .containsExactly("old");
  }

  @Test
  void purgeNeedsConfirmation() {
    createBoardWithOneCell().close();
    bot.boards().deleteBoard("lab").join();
    openDeletedBoardsDialog();

    clickInDialog("Deleted boards on", "Purge…");
    clickInDialog("Lifeboard", "Cancel");
    clickInDialog("Deleted boards on", "Purge…");
    assertThat(listDeleted()).hasSize(1);
    clickInDialog("Lifeboard", "Purge");
    await().untilAsserted(() -> assertThat(listDeleted()).isEmpty());
  }

  @Test
  void damagedBoardIsNotShownAsEmpty() throws IOException, SQLException {
    bot.send(new Command.Randomize(0.5, null, null)).join();
    long population = await().until(() -> bot.getReplica().population(), count -> count > 0);
    server.close();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + dataDirectory.resolve("boards.db"));
        Statement statement = database.createStatement()) {
      statement.executeUpdate("UPDATE snapshots SET generation = 7 WHERE moment = 1");
    }
    server = createServer();
    BoardWindow window = openWindow("Ada", 0);

    waitForText(window, "run state", "Paused");
    String bannerText =
        RobotDriver.getOnEdt(RobotDriver.findComponent(window, "banner", JTextArea.class)::getText);
    assertThat(bannerText).contains("damaged");
    waitForText(window, "population", "Population " + population);
    BoardCanvas canvas = findCanvas(window);
    assertThat(List.of(RobotDriver.getOnEdt(canvas::getComponents)))
        .filteredOn(EmptyBoardHint.class::isInstance)
        .singleElement()
        .matches(hint -> !RobotDriver.getOnEdt(hint::isVisible));

    robot.click(RobotDriver.findButton(window, "Clear"));
    waitForText(window, "population", "Population 0");
    waitForText(window, "run state", "Stopped");
  }

  private BoardClient createBoardWithOneCell() {
    BoardClient client =
        BoardClient.open(bot.boards().createBoard("lab").join(), "Ada").whenJoined().join();
    client.send(new Command.Toggle(1, 1)).join();
    return client;
  }

  private void openDeletedBoardsDialog() {
    openWindow("Ada", 0);
    robot.pressKeys(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_B);
    clickInDialog("Boards on", "Deleted boards…");
  }

  private List<DeletedBoardListResponse.Entry> listDeleted() {
    return bot.boards().listDeletedBoards().join().deleted();
  }

  private void clickInDialog(String titlePrefix, String buttonText) {
    AbstractButton button = RobotDriver.findButton(waitForDialog(titlePrefix), buttonText);
    await().until(() -> RobotDriver.getOnEdt(button::isEnabled));
    robot.click(button);
  }

  private static JDialog waitForDialog(String titlePrefix) {
    return await()
        .until(
            () -> RobotDriver.waitForFocusedWindow(JDialog.class),
            dialog -> RobotDriver.getOnEdt(dialog::getTitle).startsWith(titlePrefix));
  }
}
