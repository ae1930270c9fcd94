package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.swing.Palette;

/** An opaque card that floats over the canvas. */
final class MatchCard extends JPanel {
  private static final int WIDTH_PIXELS = 460;
  private static final int MARGIN_PIXELS = 20;

  private final BoardCanvas canvas;
  private final JComponent content;

  /** {@code anchor} is one of {@link GridBagConstraints}. */
  MatchCard(BoardCanvas canvas, String name, JComponent content, int anchor) {
    super(new BorderLayout());
    this.canvas = canvas;
    this.content = content;
    setName(name);
    setBorder(BorderFactory.createLineBorder(Palette.MAJOR_GRID));
    add(new WidthTrackingScrollPane(content));
    setVisible(false);
    canvas.addFloatingComponent(this, anchor);
  }

  /** The content scrolls if the canvas is too low for it. */
  @Override
  public Dimension getPreferredSize() {
    int margin = UIScale.scale(MARGIN_PIXELS);
    return new Dimension(
        Math.min(UIScale.scale(WIDTH_PIXELS), canvas.getWidth() - margin),
        Math.min(content.getPreferredSize().height + 2, canvas.getHeight() - margin));
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  /** Creates a focusable button, which is highlighted if it is the most likely choice. */
  static AbstractButton createButton(UiAction action, boolean isPrimary) {
    AbstractButton button = action.createButton();
    button.setFocusable(true);
    button.setRequestFocusEnabled(false);
    if (isPrimary) {
      button.setBackground(Palette.LIVE_CELL);
      button.setForeground(Palette.DEAD_CELL);
    }
    return button;
  }
}
