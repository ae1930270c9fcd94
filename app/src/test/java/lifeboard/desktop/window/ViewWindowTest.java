package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JTextField;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.Camera;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class ViewWindowTest extends WindowTestBase {
  @Test
  void goToCoordinatesCentresCamera() {
    bot.send(new Command.Configure(new Geometry(10_000, 10_000, Edges.DEAD), null, false)).join();
    BoardWindow window = openWindow("Ada", 0);
    waitForText(window, "population", "Population 0");
    Camera camera = findCanvas(window).getCamera();

    robot.typeText("g");
    JTextField x =
        RobotDriver.findComponent(
            RobotDriver.waitForFocusedWindow(JDialog.class), "x", JTextField.class);
    await().until(() -> RobotDriver.getOnEdt(x::isFocusOwner));
    robot.typeText("9,000\n");
    waitForText(window, "zoom", "Zoom 8:1");
    assertThat(Areas.getCentre(RobotDriver.getOnEdt(camera::getVisibleArea)).x)
        .isBetween(8_999, 9_001);
  }

  @Test
  void minimapClickCentresCamera() {
    bot.send(new Command.Configure(new Geometry(10_000, 10_000, Edges.DEAD), null, false)).join();
    BoardWindow window = openWindow("Ada", 0);
    BoardCanvas canvas = findCanvas(window);
    Camera camera = canvas.getCamera();
    await()
        .until(() -> RobotDriver.getOnEdt(() -> camera.isFittedTo(new Rect(0, 0, 10_000, 10_000))));
    RobotDriver.runOnEdt(() -> canvas.moveCamera(_ -> camera.zoomToCell(9_000, 9_000)));

    robot.click(RobotDriver.findComponent(window, "minimap", JComponent.class));
    await()
        .until(() ->
            Math.abs(Areas.getCentre(RobotDriver.getOnEdt(camera::getVisibleArea)).x - 5_000)
                < 200);
  }

  @Test
  void autoFitFollowsGlider() {
    bot.send(new Command.Configure(Geometry.UNBOUNDED, null, false)).join();
    bot.send(new Command.Paste(Rle.parse("bo$2bo$3o!").cells(), Command.Paste.Mode.ADD)).join();
    BoardWindow window = openWindow("Ada", 0);
    robot.click(RobotDriver.findButton(window, "View"));
    robot.click(RobotDriver.findButton(window, "Auto fit"));

    bot.send(new Command.Next(4_000L)).join();
    await()
        .until(() ->
            RobotDriver.getOnEdt(findCanvas(window).getCamera()::getVisibleArea)
                .contains(1_001, 1_001));
  }

  @Test
  void darkThemePersistsWithoutChangingLayout() {
    BoardWindow window = openWindow("Ada", 0);
    BoardCanvas canvas = findCanvas(window);
    Dimension size = RobotDriver.getOnEdt(() -> canvas.getSize());
    try {
      robot.click(RobotDriver.findButton(window, "View"));
      robot.click(RobotDriver.findButton(window, "Dark theme"));
      await()
          .until(() -> RobotDriver.getOnEdt(window.getContentPane()::getBackground).getRed() < 80);
      RobotDriver.runOnEdt(window::validate);
      assertThat(RobotDriver.<Dimension>getOnEdt(canvas::getSize)).isEqualTo(size);

      RobotDriver.runOnEdt(ThemeManager::installLightTheme);
      RobotDriver.runOnEdt(() -> ThemeManager.installSavedTheme(settings));
      assertThat(Palette.DEAD_CELL.getRed()).isLessThan(80);
    } finally {
      RobotDriver.runOnEdt(ThemeManager::installLightTheme);
    }
  }

  @Test
  void hiddenSidePanelStaysHiddenInNextWindow() {
    BoardWindow first = openWindow("Ada", 0);
    JComponent side = RobotDriver.findComponent(first, "side panel", JComponent.class);
    robot.pressKeys(KeyEvent.VK_F9);
    await().until(() -> !RobotDriver.getOnEdt(side::isVisible));

    BoardWindow second = openWindow("Bo", 1);
    BoardCanvas canvas = findCanvas(second);
    await().until(() -> RobotDriver.getOnEdt(() -> second.getWidth() - canvas.getWidth()) < 100);
  }

  @Test
  void emptyBoardHintDisappearsWhenCellIsAdded() {
    BoardWindow window = openWindow("Ada", 0);
    JComponent hint = RobotDriver.findComponent(window, "hint", JComponent.class);

    bot.send(new Command.Toggle(1, 1)).join();

    await().until(() -> !RobotDriver.getOnEdt(hint::isVisible));
  }
}
