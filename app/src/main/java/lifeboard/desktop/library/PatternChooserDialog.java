package lifeboard.desktop.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.volume.VolumeThumbnails;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternCollection.Entry;
import lifeboard.engine.pattern.PatternCollection.ReadableEntry;
import lifeboard.engine.pattern.PatternCollection.UnreadableEntry;
import lifeboard.engine.pattern.PatternException;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** Prompts for one pattern from a file that contains several. */
public final class PatternChooserDialog {
  private static final int THUMBNAIL_SIZE_PX = 48;

  private PatternChooserDialog() {}

  /** Returns the index of the chosen entry. Shows no dialog if there is only one. */
  public static OptionalInt chooseIndex(@Nullable Component parent, List<Entry> entries) {
    if (entries.size() == 1) {
      return OptionalInt.of(0);
    }
    JList<Entry> list = new JList<>(entries.toArray(Entry[]::new));
    list.setName("collection");
    list.setFixedCellHeight(UIScale.scale(THUMBNAIL_SIZE_PX + 8));
    list.setFixedCellWidth(UIScale.scale(460));
    list.setVisibleRowCount(Math.min(7, entries.size()));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setSelectedIndex(0);
    list.getAccessibleContext().setAccessibleName("Patterns");
    DefaultListCellRenderer renderer = PlainTextComponents.createListRenderer();
    Map<Integer, Icon> volumeIcons = new HashMap<>();
    list.setCellRenderer((owner, entry, index, selected, focused) -> {
      renderer.getListCellRendererComponent(
          owner, formatLabel(entry, index), index, selected, focused);
      Pattern pattern =
          entry instanceof ReadableEntry ? entry.getPattern() : Pattern.of(Cells.EMPTY);
      Rect bounds = pattern.content().computeBounds();
      Rect area = bounds.isEmpty() ? new Rect(0, 0, 1, 1) : bounds;
      renderer.setIcon(
          pattern.geometry().isVolume()
              ? volumeIcons.computeIfAbsent(
                  index,
                  _ ->
                      VolumeThumbnails.createIcon(
                          pattern,
                          UIScale.scale(THUMBNAIL_SIZE_PX),
                          DevicePixels.getDeviceScale(owner)))
              : new CellIcon(
                  pattern.content(),
                  pattern.getRuleOrDefault(),
                  Areas.addMargin(area, 1),
                  UIScale.scale(THUMBNAIL_SIZE_PX),
                  DevicePixels.getDeviceScale(owner)));
      renderer.setIconTextGap(UIScale.scale(10));
      return renderer;
    });
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              list.getRootPane().getDefaultButton().doClick(0);
            }
          }
        });
    Dialogs.focusWhenShown(list);
    String title = "Choose one of " + TextFormats.formatCount(entries.size(), "pattern");
    boolean isConfirmed = Dialogs.showOptions(parent, new JScrollPane(list), title, "Choose") == 0;
    return isConfirmed && !list.isSelectionEmpty()
        ? OptionalInt.of(list.getSelectedIndex())
        : OptionalInt.empty();
  }

  private static String formatLabel(Entry entry, int index) {
    return switch (entry) {
      case ReadableEntry(Pattern pattern, _) ->
          (pattern.name().isBlank() ? "Pattern " + (index + 1) : pattern.name())
              + (pattern.author().isBlank() ? "" : " – " + pattern.author());
      case UnreadableEntry(PatternException error, _) -> "Cannot be read. " + error.getMessage();
    };
  }
}
