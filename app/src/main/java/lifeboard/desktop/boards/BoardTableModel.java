package lifeboard.desktop.boards;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.text.TextFormats;

/** A table with a row for each board, which keeps its selection when the rows are replaced. */
final class BoardTableModel<T> extends AbstractTableModel {
  private static final int ROW_HEIGHT = 24;

  /** The width is in unscaled pixels. */
  record ColumnSpec<T>(String title, int width, Function<T, String> formatter) {}

  private final List<ColumnSpec<T>> columns;
  private final Function<T, Object> keyExtractor;
  private final JTable table = new JTable();
  private List<T> rows = List.of();

  /** {@code keyExtractor} identifies a board from one list of rows to the next. */
  BoardTableModel(List<ColumnSpec<T>> columns, Function<T, Object> keyExtractor) {
    this.columns = columns;
    this.keyExtractor = keyExtractor;
  }

  /** Enter and a double click activate {@code defaultButton}. */
  JScrollPane createView(String name, int visibleRowCount, JButton defaultButton) {
    table.setModel(this);
    table.setName(name);
    table.getAccessibleContext().setAccessibleName(TextFormats.capitalise(name));
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setDefaultRenderer(
        Object.class, PlainTextComponents.disableHtml(new DefaultTableCellRenderer()));
    table.setRowHeight(UIScale.scale(ROW_HEIGHT));
    table.getTableHeader().setReorderingAllowed(false);
    ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(JLabel.LEADING);
    int width = columns.stream().mapToInt(ColumnSpec::width).sum();
    table.setPreferredScrollableViewportSize(
        UIScale.scale(new Dimension(width, visibleRowCount * ROW_HEIGHT)));
    for (int i = 0; i < columns.size(); i++) {
      table.getColumnModel().getColumn(i).setPreferredWidth(UIScale.scale(columns.get(i).width()));
    }
    KeyBindings.bindKey(table, "ENTER", defaultButton::doClick);
    KeyBindings.bindKey(table, "TAB", table::transferFocus);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              defaultButton.doClick();
            }
          }
        });
    return new JScrollPane(table);
  }

  void setRows(List<T> newRows) {
    Object selectedKey = getSelectedRow().map(keyExtractor).orElse("");
    List<Object> oldKeys = listKeys();
    rows = newRows;
    if (!oldKeys.equals(listKeys())) {
      fireTableDataChanged();
      selectRow(selectedKey);
    } else if (!rows.isEmpty()) {
      fireTableRowsUpdated(0, rows.size() - 1);
    }
  }

  /** Selects the first row if none has {@code key}. */
  void selectRow(Object key) {
    if (!rows.isEmpty()) {
      table.changeSelection(Math.max(0, listKeys().indexOf(key)), 0, false, false);
    }
  }

  Optional<T> getSelectedRow() {
    int index = table.getSelectedRow();
    return index < 0 || index >= rows.size() ? Optional.empty() : Optional.of(rows.get(index));
  }

  void addSelectionListener(Runnable listener) {
    table.getSelectionModel().addListSelectionListener(_ -> listener.run());
  }

  void requestFocus() {
    table.requestFocusInWindow();
  }

  @Override
  public int getRowCount() {
    return rows.size();
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public String getColumnName(int column) {
    return columns.get(column).title();
  }

  @Override
  public String getValueAt(int row, int column) {
    return columns.get(column).formatter().apply(rows.get(row));
  }

  private List<Object> listKeys() {
    return rows.stream().map(keyExtractor).toList();
  }
}
