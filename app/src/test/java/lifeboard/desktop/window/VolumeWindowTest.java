package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.volume.render.VolumeView;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Volumes;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class VolumeWindowTest extends WindowTestBase {
  private static final Geometry CUBE = Geometry.createVolume(16, 16, 16, Edges.WRAP);

  @Test
  void followerShowsSliceInWhichOtherWindowPlacesGlider() {
    bot.send(new Command.Configure(CUBE, VolumeRule.BAYS_5766, true)).join();
    BoardWindow follower = openWindow("Bob", 1);
    waitForText(follower, "slice", "z = 8");
    BoardWindow author = openWindow("Ada", 0);
    waitForText(author, "slice", "z = 8");

    robot.pressKeys(KeyEvent.VK_A);
    robot.pressKeys(KeyEvent.VK_PAGE_DOWN);
    waitForText(author, "slice", "x = 9");
    robot.pasteText("3D version=1 size=16\nx=3 y=3 z=2 rule=3D5..7/6\nbo$bbo$3o/bo$bbo$3o!");
    waitForText(author, "tool hint", "2 x 3: click to place it. Arrow keys move it.");
    robot.click(findCanvas(author), getCellCentre(author, 5, 5));
    waitForText(follower, "population", "Population 10");
    robot.click(
        RobotDriver.findComponent(follower, "volumeView", VolumeView.class), new Point(2, 2));
    robot.pressKeys(KeyEvent.VK_SHIFT, KeyEvent.VK_W);

    waitForText(follower, "slice", "x = 9");
    Cells stack = bot.download(null, null, _ -> {}).join().cells();
    assertThat(Volumes.computeBounds(stack, CUBE)).isEqualTo(new Cuboid(9, 4, 4, 3, 3, 2));
  }

  @Test
  void showsVolumeOnlyWhileBoardIsThreeDimensional() {
    BoardWindow window = openWindow("Ada", 0);

    bot.send(new Command.Configure(CUBE, VolumeRule.BAYS_4555, true)).join();
    waitForText(window, "current rule", "3D4,5/5");
    VolumeView view = RobotDriver.findComponent(window, "volumeView", VolumeView.class);
    bot.send(new Command.Configure(Limits.DEFAULT_GEOMETRY, null, true).withDepth(0)).join();
    waitForText(window, "current rule", "B3/S23");

    assertThat(RobotDriver.getOnEdt(view::isShowing)).isFalse();
  }
}
