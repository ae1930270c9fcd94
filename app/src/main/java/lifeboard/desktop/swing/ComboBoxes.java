package lifeboard.desktop.swing;

import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;

/** Creates typed combo boxes that render their values as plain text. */
public final class ComboBoxes {
  private ComboBoxes() {}

  public static <T> JComboBox<T> createComboBox(
      String name, List<T> values, Function<T, String> formatter) {
    JComboBox<T> box = new JComboBox<>();
    DefaultListCellRenderer renderer = PlainTextComponents.createListRenderer();
    box.setName(name);
    box.getAccessibleContext().setAccessibleName(name);
    box.setRenderer((list, value, index, selected, focused) ->
        renderer.getListCellRendererComponent(
            list, value == null ? " " : formatter.apply(value), index, selected, focused));
    values.forEach(box::addItem);
    return box;
  }

  public static <T> T getSelectedValue(JComboBox<T> box) {
    return box.getItemAt(box.getSelectedIndex());
  }
}
