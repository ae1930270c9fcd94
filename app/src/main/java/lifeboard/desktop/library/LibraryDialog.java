package lifeboard.desktop.library;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.swing.TextChangeListener;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.volume.VolumeThumbnails;
import lifeboard.engine.library.LibraryEntry;
import lifeboard.engine.library.LibraryScope;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.Rule;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * A modal dialog that shows the library as thumbnails. Typing searches, Down moves to the list, and
 * Enter accepts.
 */
public final class LibraryDialog {
  private static final int THUMBNAIL_SIZE_PX = 84;
  private static final Dimension LIST_CELL_SIZE = new Dimension(148, 120);

  private final JDialog dialog;
  private final LibraryScope scope;
  private final JTextField searchField = new JTextField();
  private final JComboBox<String> categoryBox = new JComboBox<>();
  private final JList<LibraryEntry> entryList = new JList<>();
  private final EntryDetailPanel detailPanel = new EntryDetailPanel();
  private final JLabel countLabel = PlainTextComponents.createLabel("");
  private final JButton useButton =
      new JButton(KeyBindings.createAction("Use this pattern", this::acceptSelection));
  private @Nullable LibraryEntry chosenEntry;

  private LibraryDialog(@Nullable Window owner, Rule boardRule) {
    scope = new LibraryScope(boardRule);
    dialog = new JDialog(owner, "Pattern library", JDialog.ModalityType.DOCUMENT_MODAL);
    JPanel content = new JPanel(new BorderLayout(14, 10));
    content.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
    content.add(createSearchBar(), BorderLayout.NORTH);
    content.add(createListPane(), BorderLayout.CENTER);
    content.add(detailPanel, BorderLayout.EAST);
    content.add(createFooter(), BorderLayout.SOUTH);
    KeyBindings.bindEscape(dialog.getRootPane(), dialog::dispose);
    dialog.setContentPane(content);
    dialog.getRootPane().setDefaultButton(useButton);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    applyFilter();
    dialog.pack();
    dialog.setSize(ThemeManager.clampToScreen(dialog.getSize()));
    dialog.setLocationRelativeTo(owner);
  }

  /**
   * Shows the dialog and blocks until it closes.
   *
   * @param boardRule selects the patterns that are listed
   * @return the pattern, which is at 0,0 on the unbounded plane unless it is 3-D; empty if the user
   *     cancelled
   */
  public static Optional<Pattern> choosePattern(Component parent, Rule boardRule) {
    Window owner =
        parent instanceof Window window ? window : SwingUtilities.getWindowAncestor(parent);
    LibraryDialog library = new LibraryDialog(owner, boardRule);
    library.dialog.setVisible(true);
    return Optional.ofNullable(library.chosenEntry).map(LibraryEntry::toPattern);
  }

  private JComponent createSearchBar() {
    searchField.setName("search");
    searchField.getAccessibleContext().setAccessibleName("Search");
    searchField.putClientProperty(
        FlatClientProperties.PLACEHOLDER_TEXT, "Name, discoverer, period…");
    searchField.putClientProperty(
        FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
    searchField.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    TextChangeListener.install(searchField, this::applyFilter);
    KeyBindings.bindKey(searchField, "DOWN", entryList::requestFocusInWindow);

    categoryBox.getAccessibleContext().setAccessibleName("Category");
    categoryBox.addItem("All categories");
    scope.listCategories().forEach(categoryBox::addItem);
    categoryBox.addActionListener(_ -> applyFilter());

    JPanel bar = new JPanel(new BorderLayout(8, 0));
    bar.add(searchField, BorderLayout.CENTER);
    bar.add(categoryBox, BorderLayout.EAST);
    return bar;
  }

  private JComponent createListPane() {
    entryList.getAccessibleContext().setAccessibleName("Patterns");
    entryList.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    entryList.setVisibleRowCount(0);
    entryList.setFixedCellWidth(UIScale.scale(LIST_CELL_SIZE.width));
    entryList.setFixedCellHeight(UIScale.scale(LIST_CELL_SIZE.height));
    entryList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    entryList.setCellRenderer(createEntryRenderer());
    entryList.addListSelectionListener(_ -> {
      detailPanel.showEntry(entryList.getSelectedValue());
      useButton.setEnabled(!entryList.isSelectionEmpty());
    });
    entryList.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            int selectedIndex = entryList.getSelectedIndex();
            if (event.getClickCount() == 2
                && selectedIndex >= 0
                && entryList
                    .getCellBounds(selectedIndex, selectedIndex)
                    .contains(event.getPoint())) {
              acceptSelection();
            }
          }
        });
    JScrollPane scrollPane = new JScrollPane(entryList);
    scrollPane.setPreferredSize(
        UIScale.scale(
            new Dimension(4 * LIST_CELL_SIZE.width + 20, 4 * LIST_CELL_SIZE.height + 30)));
    return scrollPane;
  }

  private JComponent createFooter() {
    countLabel.setForeground(Palette.SECONDARY_TEXT);
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
    buttons.add(new JButton(KeyBindings.createAction("Cancel", () -> dialog.dispose())));
    buttons.add(useButton);
    JPanel footer = new JPanel(new BorderLayout());
    footer.add(countLabel, BorderLayout.CENTER);
    footer.add(buttons, BorderLayout.EAST);
    return footer;
  }

  private ListCellRenderer<LibraryEntry> createEntryRenderer() {
    Map<LibraryEntry, Icon> thumbnails = new HashMap<>();
    DefaultListCellRenderer renderer = PlainTextComponents.createListRenderer();
    renderer.setHorizontalAlignment(JLabel.CENTER);
    renderer.setHorizontalTextPosition(JLabel.CENTER);
    renderer.setVerticalTextPosition(JLabel.BOTTOM);
    return (list, entry, index, selected, focused) -> {
      renderer.getListCellRendererComponent(list, entry, index, selected, focused);
      renderer.setIcon(thumbnails.computeIfAbsent(entry, this::createThumbnail));
      return renderer;
    };
  }

  private Icon createThumbnail(LibraryEntry entry) {
    int size = UIScale.scale(THUMBNAIL_SIZE_PX);
    if (entry.geometry().isVolume()) {
      return VolumeThumbnails.createIcon(
          entry.toPattern(), size, DevicePixels.getDeviceScale(entryList));
    }
    return new CellIcon(
        entry.cells(),
        entry.toPattern().getRuleOrDefault(),
        EntryDetailPanel.computeSquareArea(entry, 1),
        size,
        DevicePixels.getDeviceScale(entryList));
  }

  private void applyFilter() {
    LibraryEntry[] matches =
        scope.searchEntries(searchField.getText()).stream()
            .filter(entry ->
                categoryBox.getSelectedIndex() == 0
                    || entry.getCategory().equals(categoryBox.getSelectedItem()))
            .toArray(LibraryEntry[]::new);
    entryList.setListData(matches);
    entryList.setSelectedIndex(0);
    entryList.ensureIndexIsVisible(0);
    countLabel.setText(
        matches.length == 0 ? "No matching patterns." : matches.length + " of " + describeScope());
  }

  /** Returns, for example, "9 patterns for Life 5766 (3D5..7/6)". */
  private String describeScope() {
    return TextFormats.formatCount(scope.searchEntries("").size(), "pattern")
        + (scope.isLimitedToRule() ? " for " + NamedRule.formatRule(scope.boardRule()) : "");
  }

  private void acceptSelection() {
    chosenEntry = entryList.getSelectedValue();
    dialog.dispose();
  }
}
