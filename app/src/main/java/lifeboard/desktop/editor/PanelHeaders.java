package lifeboard.desktop.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** Creates the header row of each of the editor's three panels. */
final class PanelHeaders {
  private static final int HEIGHT_PX = 28;

  private PanelHeaders() {}

  static JComponent createHeader(
      String title, List<? extends JComponent> statusLabels, List<? extends JComponent> controls) {
    JLabel label = new JLabel(title);
    label.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
    Box header = Box.createHorizontalBox();
    header.add(label);
    for (JComponent statusLabel : statusLabels) {
      header.add(Box.createHorizontalStrut(16));
      header.add(statusLabel);
    }
    header.add(Box.createVerticalStrut(UIScale.scale(HEIGHT_PX)));
    header.add(Box.createHorizontalGlue());
    controls.forEach(header::add);
    return header;
  }
}
