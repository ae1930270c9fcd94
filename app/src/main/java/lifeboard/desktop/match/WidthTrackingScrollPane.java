package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Scrolls its content vertically, and lays it out at the top in the available width. */
final class WidthTrackingScrollPane extends JScrollPane {
  WidthTrackingScrollPane(JComponent content) {
    super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
    JPanel top =
        new JPanel(new BorderLayout()) {
          // The viewport stretches a view that is narrower than itself.
          @Override
          public Dimension getPreferredSize() {
            return new Dimension(0, super.getPreferredSize().height);
          }
        };
    top.add(content, BorderLayout.NORTH);
    setViewportView(top);
    setBorder(BorderFactory.createEmptyBorder());
    getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    getVerticalScrollBar().getAccessibleContext().setAccessibleName("Game scroll bar");
  }

  /** Lets a change of the content's height resize a {@link MatchCard}. */
  @Override
  public boolean isValidateRoot() {
    return !(getParent() instanceof MatchCard);
  }
}
