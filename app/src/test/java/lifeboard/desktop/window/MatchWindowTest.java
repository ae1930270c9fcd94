package lifeboard.desktop.window;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import javax.swing.AbstractButton;
import javax.swing.JComponent;
import lifeboard.desktop.match.NewGameDialog;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.MatchStamp;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class MatchWindowTest extends WindowTestBase {
  @Test
  void playsARoundFromTheLobbyToTheRematch() {
    // The rate is low, because the robot waits until the window is idle.
    bot.send(
            new MatchCommand.NewMatch(new MatchSettings(MatchMode.ROUND, 15, 1, 96, 10, 20, 50, 0)))
        .join();
    bot.send(new MatchCommand.JoinMatch()).join();
    bot.send(new MatchCommand.Ready(true)).join();
    BoardWindow window = openWindow("Ada", 0);

    robot.click(RobotDriver.findButton(window, "Ready"));
    robot.click(RobotDriver.findButton(window, MatchStamp.EATER.getLabel()));
    await().until(() -> getStatus().phase() == MatchPhase.PLAYING);
    Rect home = getStatus().findTeam(getStatus().seats().getLast().team()).orElseThrow().home();
    robot.click(findCanvas(window), getCellCentre(window, home.x() - 3, home.y() - 3));

    waitForText(window, "bank", "Bank: 13 of 50");
    await().until(() -> getStatus().phase() == MatchPhase.FINISHED);
    waitForText(window, "winner", "You win!");
    JComponent result = RobotDriver.findComponent(window, "result", JComponent.class);
    await().until(() -> RobotDriver.getOnEdt(result::isShowing));
    robot.click(RobotDriver.findButton(window, "Rematch"));
    await()
        .until(
            () -> getStatus().phase() == MatchPhase.LOBBY && getStatus().seats().getLast().ready());
  }

  @Test
  void twoClicksStartAGameOnANewBoard() {
    BoardWindow window = openWindow("Ada", 0);

    robot.click(RobotDriver.findComponent(window, "New game…", AbstractButton.class));
    robot.click(
        RobotDriver.findButton(
            RobotDriver.waitForFocusedWindow(NewGameDialog.class), "Play against bots"));

    BoardWindow game =
        await()
            .until(
                () -> RobotDriver.waitForFocusedWindow(BoardWindow.class),
                focused -> !focused.equals(window));
    RobotDriver.findComponent(game, "hand", JComponent.class);
    assertThat(bot.getReplica().match()).isNull();
  }

  private MatchStatus getStatus() {
    return requireNonNull(bot.getReplica().match()).status();
  }
}
