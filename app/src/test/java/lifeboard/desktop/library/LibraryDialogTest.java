package lifeboard.desktop.library;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.util.concurrent.TimeUnit.SECONDS;
import static lifeboard.desktop.swing.RobotDriver.getOnEdt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class LibraryDialogTest {
  private final RobotDriver robot = new RobotDriver();
  private CompletableFuture<Optional<Pattern>> result;
  private JDialog dialog;

  @BeforeEach
  void openDialog() {
    RobotDriver.runOnEdt(ThemeManager::installLightTheme);
    result =
        CompletableFuture.supplyAsync(
            () -> LibraryDialog.choosePattern(new JFrame(), Rule.CONWAY),
            SwingUtilities::invokeLater);
    dialog = RobotDriver.waitForFocusedWindow(JDialog.class);
  }

  @AfterEach
  void closeWindows() {
    RobotDriver.closeWindows();
  }

  @Test
  void choosesPatternWithKeyboardOnly() throws Exception {
    JLabel nameLabel = RobotDriver.findComponent(dialog, "entry name", JLabel.class);
    robot.typeText("gosper gun");
    await().until(() -> getOnEdt(nameLabel::getText).equals("Gosper glider gun"));
    robot.pressKeys(VK_DOWN);
    await().until(() -> getOnEdt(dialog::getFocusOwner) instanceof JList);
    robot.pressKeys(VK_RIGHT);
    robot.pressKeys(VK_ENTER);

    assertThat(result.get(10, SECONDS)).map(Pattern::author).contains("Bill Gosper, 1971");
  }

  @Test
  void ignoresEnterWhenNothingMatches() {
    robot.typeText("unicorn");
    await().until(() -> !getOnEdt(RobotDriver.findButton(dialog, "Use this pattern")::isEnabled));
    robot.pressKeys(VK_ENTER);
    assertThat(getOnEdt(dialog::isShowing)).isTrue();
    assertThat(result).isNotDone();
  }

  @Test
  void escapeClosesWithoutPattern() throws Exception {

    robot.pressKeys(VK_ESCAPE);
    assertThat(result.get(10, SECONDS)).isEmpty();
  }
}
