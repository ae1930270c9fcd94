package lifeboard.desktop.window;

import static org.awaitility.Awaitility.await;

import javax.swing.JCheckBox;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class ColoursWindowTest extends WindowTestBase {
  @Test
  void checkBoxSwitchesColoursOn() {
    BoardWindow window = openWindow("Ada", 0);
    JCheckBox checkBox = RobotDriver.findComponent(window, "colours", JCheckBox.class);
    await().until(() -> RobotDriver.getOnEdt(checkBox::isEnabled));

    robot.click(checkBox);

    await().until(() -> RobotDriver.getOnEdt(checkBox::isSelected));
    await().until(() -> bot.getReplica().colourCounts() != null);
  }

  @Test
  void checkBoxIsDisabledForUnsupportedRule() {
    bot.send(new Command.Configure(null, null, null, Rule.parse("/2/3"), null)).join();
    BoardWindow window = openWindow("Ada", 0);
    waitForText(window, "current rule", "/2/3");
    JCheckBox checkBox = RobotDriver.findComponent(window, "colours", JCheckBox.class);

    await().until(() -> !RobotDriver.getOnEdt(checkBox::isEnabled));
  }
}
