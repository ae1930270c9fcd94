package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The components that appear while a player aims at the board. */
@NeedsDisplay
class OverlayWindowTest extends WindowTestBase {
  private BoardWindow window;

  @BeforeEach
  void openBoard() {
    window = openWindow("Ada", 0);
  }

  @Test
  void previewNeitherCoversNorMovesBoard() {
    Rectangle boardBounds = getScreenBounds(findCanvas(window));
    assertThat(getScreenBounds(showPreview()).intersects(boardBounds)).isFalse();
    assertThat(getScreenBounds(findCanvas(window))).isEqualTo(boardBounds);
  }

  @Test
  void previewWithoutSidePanelAvoidsTrail() {
    JComponent preview = showPreview();
    BoardCanvas canvas = findCanvas(window);
    robot.pressKeys(KeyEvent.VK_F9);
    await().until(() -> canvas.equals(RobotDriver.getOnEdt(preview::getParent)));
    robot.moveMouseTo(findCanvas(window), getCellCentre(window, 24, 10));
    await()
        .until(() ->
            RobotDriver.getOnEdt(() ->
                preview.isShowing()
                    && !preview
                        .getBounds()
                        .intersects(canvas.toComponentBounds(new Rect(23, 9, 17, 16)))));
  }

  @Test
  void bannerInNarrowWindowReplacesStampButtonsUntilClosed() {
    showPreview();
    RobotDriver.runOnEdt(() -> window.setSize(window.getMinimumSize().width, window.getHeight()));
    JComponent replaceButton = RobotDriver.findButton(window, "Replace");
    bot.send(new Command.Randomize(0.5, null, 1L)).join();
    await().until(() -> !RobotDriver.getOnEdt(replaceButton::isShowing));
    robot.pressKeys(KeyEvent.VK_SHIFT, KeyEvent.VK_ESCAPE);
    await().until(() -> RobotDriver.getOnEdt(replaceButton::isShowing));
  }

  private JComponent showPreview() {
    robot.moveMouseTo(findCanvas(window), getCellCentre(window, 24, 10));
    robot.pasteText("bo$2bo$3o!");
    JComponent preview = RobotDriver.findComponent(window, "preview", JComponent.class);
    await().until(() -> !getScreenBounds(preview).isEmpty());
    return preview;
  }

  private static Rectangle getScreenBounds(Component component) {
    return RobotDriver.getOnEdt(
        () -> new Rectangle(component.getLocationOnScreen(), component.getSize()));
  }

  @Test
  void bannerNeitherCoversNorMovesBoard() {
    Rectangle boardBounds = getScreenBounds(findCanvas(window));
    bot.send(new Command.Randomize(0.5, null, 1L)).join();
    JTextArea banner = RobotDriver.findComponent(window, "banner", JTextArea.class);
    await().until(() -> !getScreenBounds(banner).isEmpty());
    assertThat(getScreenBounds(banner).intersects(boardBounds)).isFalse();
    assertThat(getScreenBounds(findCanvas(window))).isEqualTo(boardBounds);
  }

  @Test
  void closeButtonHidesPersistentBanner() {
    server.close();
    JTextArea banner = RobotDriver.findComponent(window, "banner", JTextArea.class);
    JComponent closeButton = RobotDriver.findComponent(window, "Close message", JComponent.class);
    robot.click(closeButton);
    await().until(() -> !RobotDriver.getOnEdt(banner::isShowing));
  }
}
