package lifeboard.desktop.swing;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/**
 * A panel that stacks components vertically, each at the panel's width and its own preferred
 * height.
 */
public final class ColumnPanel extends JPanel {
  private static final int GAP_PX = 6;

  public ColumnPanel(int padding) {
    super(new GridBagLayout());
    setBorder(new FlatEmptyBorder(padding, padding, padding, padding));
  }

  public ColumnPanel addHeading(String text) {
    JLabel heading = PlainTextComponents.createLabel(text);
    heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
    return addWithGap(heading, 3 * GAP_PX);
  }

  public ColumnPanel addRow(Component component) {
    return addWithGap(component, GAP_PX);
  }

  /** Adds one row in which {@code components} have equal widths. */
  public ColumnPanel addRow(Component... components) {
    JPanel row = new JPanel(new GridLayout(1, 0, UIScale.scale(GAP_PX), 0));
    Stream.of(components).forEach(row::add);
    return addWithGap(row, GAP_PX);
  }

  /** Returns {@code field} below a label, which is also its accessible name. */
  public static JComponent createLabelledField(String text, JComponent field) {
    JLabel label = PlainTextComponents.createLabel(text);
    label.setLabelFor(field);
    label.setForeground(Palette.SECONDARY_TEXT);
    JPanel panel = new JPanel(new BorderLayout(0, 2));
    panel.add(label, BorderLayout.NORTH);
    panel.add(field);
    return panel;
  }

  private ColumnPanel addWithGap(Component component, int gap) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.gridx = 0;
    constraints.weightx = 1;
    constraints.fill = GridBagConstraints.HORIZONTAL;
    constraints.insets.top = getComponentCount() == 0 ? 0 : UIScale.scale(gap);
    add(component, constraints);
    return this;
  }
}
