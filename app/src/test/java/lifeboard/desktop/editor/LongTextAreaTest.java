package lifeboard.desktop.editor;

import static lifeboard.desktop.swing.RobotDriver.getOnEdt;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.text.BadLocationException;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsDisplay
class LongTextAreaTest {
  private static final String TEXT = "Größe:" + "01 ".repeat(40) + "\n\n0110\n";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void viewToModelInvertsModelToView(boolean lineWrap) {
    RobotDriver.runOnEdt(ThemeManager::installLightTheme);
    LongTextArea area = getOnEdt(() -> new LongTextArea(lineWrap));
    RobotDriver.runOnEdt(() -> {
      area.setText(TEXT);
      area.setSize(lineWrap ? 150 : 5000, 1000);
    });
    for (int position = 0; position <= TEXT.length(); position++) {
      Rectangle2D caret = getCaretBounds(area, position);
      Point2D click = new Point2D.Double(caret.getX() + 1, caret.getCenterY());
      assertThat(getOnEdt(() -> area.viewToModel2D(click))).isEqualTo(position);
      assertThat(caret.getX()).isLessThan(getOnEdt(area::getWidth));
    }
  }

  private static Rectangle2D getCaretBounds(LongTextArea area, int position) {
    return getOnEdt(() -> {
      try {
        return area.modelToView2D(position);
      } catch (BadLocationException e) {
        throw new AssertionError(e);
      }
    });
  }
}
