package lifeboard.desktop.window;

import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Component;
import java.awt.Container;
import java.util.stream.Stream;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.tour.TourPanel;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class TourWindowTest extends WindowTestBase {
  @Test
  void stepsAdvanceAsPlayerPerformsThem() {
    BoardWindow window = openWindow("Ada", 0);
    RobotDriver.runOnEdt(window::offerTourOnce);
    waitForText(window, "tour title", "New here?");
    clickButton(window, "Start tour");
    clickButton(window, "Got it");
    waitForText(window, "tour title", "Draw a blinker");
    clickCells(window, 30, 4, 31, 4, 32, 4);
    waitForText(window, "tour title", "Step it");
    clickButton(window, "Next");
    waitForText(window, "tour title", "Run it");
    clickButton(window, "Continue");
    waitForText(window, "tour title", "Place a glider");
    robot.pressKeys(VK_SHIFT, VK_D);
    clickCells(window, 5, 4, 6, 5, 4, 6, 5, 6, 6, 6);
    robot.pressKeys(VK_ENTER);
    waitForText(window, "tour title", "Undo it");
    await().until(() -> bot.getReplica().population() == 8);
    robot.pressShortcut(VK_Z);
    waitForText(window, "tour title", "That is the tour");
    await().until(() -> bot.getReplica().population() == 3);
    clickButton(window, "Done");
    await().until(() -> !isTourVisible(window));
    assertThat(bot.getReplica().status().running()).isTrue();
  }

  @Test
  void isOfferedOnlyOnce() {
    BoardWindow first = openWindow("Ada", 0);
    RobotDriver.runOnEdt(first::offerTourOnce);
    await().until(() -> isTourVisible(first));
    BoardWindow second = openWindow("Ada", 1);
    RobotDriver.runOnEdt(second::offerTourOnce);
    assertThat(isTourVisible(second)).isFalse();
  }

  private void clickButton(BoardWindow window, String label) {
    await().ignoreExceptions().until(() -> RobotDriver.findButton(window, label) != null);
    robot.click(RobotDriver.findButton(window, label));
  }

  private void clickCells(BoardWindow window, int... coordinates) {
    for (int i = 0; i < coordinates.length; i += 2) {
      robot.click(findCanvas(window), getCellCentre(window, coordinates[i], coordinates[i + 1]));
    }
  }

  private static boolean isTourVisible(Component root) {
    return RobotDriver.getOnEdt(() -> containsVisibleTour(root));
  }

  private static boolean containsVisibleTour(Component component) {
    return component instanceof TourPanel
        ? component.isVisible()
        : component instanceof Container parent
            && Stream.of(parent.getComponents()).anyMatch(TourWindowTest::containsVisibleTour);
  }
}
