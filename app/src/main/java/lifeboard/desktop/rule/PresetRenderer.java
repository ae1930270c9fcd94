package lifeboard.desktop.rule;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.RuleFamily;

/**
 * Renders a list of the texts of named rules, with a heading above the first rule of each family.
 */
final class PresetRenderer implements ListCellRenderer<String> {
  private final Map<String, NamedRule> presetsByText =
      NamedRule.ALL.stream()
          .collect(
              Collectors.toMap(named -> NamedRule.formatRule(named.parseRule()), named -> named));

  @Override
  public Component getListCellRendererComponent(
      JList<? extends String> list, String value, int index, boolean isSelected, boolean hasFocus) {
    // New components follow a theme change, which does not reach those that a renderer keeps.
    DefaultListCellRenderer item = PlainTextComponents.createListRenderer();
    item.getListCellRendererComponent(list, value, index, isSelected, false);
    if (index < 0) {
      return item;
    }
    NamedRule named = getPreset(value);
    // Many rule strings are wider than the list.
    item.setText(named.title());
    JPanel row = new JPanel(new BorderLayout());
    row.setBackground(list.getBackground());
    row.setToolTipText(named.notation() + ": " + named.description());
    // The combo box pads the row, and paints it in its background colour.
    item.setBorder(new FlatEmptyBorder(2, 8, 2, 8));
    row.add(item);
    RuleFamily family = RuleFamily.of(named.parseRule());
    if (index == 0
        || family
            != RuleFamily.of(getPreset(list.getModel().getElementAt(index - 1)).parseRule())) {
      JLabel heading = PlainTextComponents.createLabel(family.getTitle());
      heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "semibold");
      heading.setForeground(Palette.SECONDARY_TEXT);
      heading.setBorder(new FlatEmptyBorder(4, 0, 2, 0));
      row.add(heading, BorderLayout.NORTH);
    }
    row.getAccessibleContext().setAccessibleName(value);
    return row;
  }

  private NamedRule getPreset(String text) {
    return requireNonNull(presetsByText.get(text));
  }
}
