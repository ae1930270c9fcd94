package lifeboard.desktop.action;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;

/**
 * The dialog that lists every keyboard shortcut. It is generated from the menu bar, so it cannot
 * become outdated.
 */
final class ShortcutsDialog {
  private static final int MAX_COLUMNS = 3;

  private ShortcutsDialog() {}

  static void show(Component parent, MainMenuBar menuBar) {
    Rectangle screen = parent.getGraphicsConfiguration().getBounds();
    Dimension maxSize =
        new Dimension(screen.width - UIScale.scale(30), screen.height - UIScale.scale(130));
    JComponent table = createTable(menuBar.getShortcutsByMenu(), MAX_COLUMNS);
    for (int columns = MAX_COLUMNS - 1;
        columns > 0 && getWidthWithScrollBar(table) > maxSize.width;
        columns--) {
      table = createTable(menuBar.getShortcutsByMenu(), columns);
    }
    Dialogs.showContent(parent, createScrollPane(table, maxSize), "Keyboard shortcuts");
  }

  private static JComponent createTable(
      Map<String, List<MainMenuBar.Shortcut>> entries, int columnCount) {
    JPanel table = new JPanel(new GridLayout(1, columnCount, UIScale.scale(20), 0));
    List<JPanel> columns =
        Stream.generate(() -> new JPanel(new GridBagLayout())).limit(columnCount).toList();
    entries.forEach((menu, shortcuts) -> {
      JPanel shortest =
          Collections.min(columns, Comparator.comparingInt(JPanel::getComponentCount));
      JLabel heading = PlainTextComponents.createLabel(menu);
      heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
      addRow(shortest, heading, "", shortest.getComponentCount() == 0 ? 0 : 12);
      shortcuts.forEach(shortcut ->
          addRow(shortest, createSmallLabel(shortcut.description()), shortcut.keys(), 2));
    });
    for (JPanel column : columns) {
      JPanel top = new JPanel(new BorderLayout());
      top.add(column, BorderLayout.NORTH);
      table.add(top);
    }
    return table;
  }

  /** The table scrolls on a small screen. */
  private static JComponent createScrollPane(JComponent table, Dimension maxSize) {
    JScrollPane pane = new JScrollPane(table);
    pane.setBorder(null);
    pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    pane.setPreferredSize(
        new Dimension(
            Math.min(getWidthWithScrollBar(table), maxSize.width),
            Math.min(table.getPreferredSize().height, maxSize.height)));
    return pane;
  }

  private static int getWidthWithScrollBar(JComponent table) {
    return table.getPreferredSize().width + UIScale.scale(16);
  }

  private static JLabel createSmallLabel(String text) {
    JLabel label = PlainTextComponents.createLabel(text);
    label.putClientProperty(FlatClientProperties.STYLE_CLASS, "medium");
    return label;
  }

  private static void addRow(JPanel column, JLabel description, String keys, int topGap) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.gridy = column.getComponentCount();
    constraints.insets.top = UIScale.scale(topGap);
    constraints.anchor = GridBagConstraints.WEST;
    constraints.weightx = 1;
    column.add(description, constraints);
    JLabel label = createSmallLabel(keys);
    label.setForeground(Palette.LIVE_CELL);
    constraints.anchor = GridBagConstraints.EAST;
    constraints.insets.left = UIScale.scale(10);
    column.add(label, constraints);
  }
}
