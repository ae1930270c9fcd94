package lifeboard.desktop.library;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.volume.VolumeThumbnails;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.library.LibraryEntry;
import org.jspecify.annotations.Nullable;

/** Shows an animated preview of one library entry above its description. */
final class EntryDetailPanel extends JPanel {
  private static final int PREVIEW_SIZE_PX = 240;
  private static final int FRAME_INTERVAL_MILLIS = 120;
  private static final int VOLUME_MARGIN_CELLS = 3;

  /** The animation restarts after this many generations, or when no live cell is visible. */
  private static final int MAX_GENERATIONS = 240;

  private final JLabel previewLabel = new JLabel();
  private final JLabel nameLabel = PlainTextComponents.createLabel("");
  private final JTextArea creditText = PlainTextComponents.createParagraph("", 0);
  private final JTextArea behaviourText = PlainTextComponents.createParagraph("", 0);
  private final JTextArea descriptionText = PlainTextComponents.createParagraph("", 0);
  private final Timer animationTimer = new Timer(FRAME_INTERVAL_MILLIS, _ -> advanceAnimation());

  private @Nullable LibraryEntry currentEntry;
  private Life life = new Life();

  EntryDetailPanel() {
    super(new BorderLayout());
    nameLabel.setName("entry name");
    nameLabel.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
    creditText.setForeground(Palette.SECONDARY_TEXT);
    behaviourText.setFont(behaviourText.getFont().deriveFont(Font.BOLD));
    Box column = Box.createVerticalBox();
    for (JComponent component :
        new JComponent[] {previewLabel, nameLabel, creditText, behaviourText, descriptionText}) {
      component.setAlignmentX(LEFT_ALIGNMENT);
      column.add(component);
      column.add(Box.createVerticalStrut(component.equals(nameLabel) ? 2 : 10));
    }
    add(column, BorderLayout.NORTH);
    setPreferredSize(UIScale.scale(new Dimension(PREVIEW_SIZE_PX, PREVIEW_SIZE_PX + 180)));
  }

  /**
   * Returns a square of at least 8 cells around {@code entry}, so that previews have one shape and
   * small patterns are not over-magnified.
   */
  static Rect computeSquareArea(LibraryEntry entry, int margin) {
    Rect bounds = entry.cells().getBounds();
    int side = Math.max(8, Math.max(bounds.width(), bounds.height()) + 2 * margin);
    return new Rect((bounds.width() - side) / 2, (bounds.height() - side) / 2, side, side);
  }

  void showEntry(@Nullable LibraryEntry entry) {
    currentEntry = entry;
    getComponent(0).setVisible(entry != null);
    if (entry == null) {
      animationTimer.stop();
      return;
    }
    nameLabel.setText(entry.name());
    creditText.setText(entry.credit());
    behaviourText.setText(entry.behaviour());
    descriptionText.setText(entry.description());
    life = createLife(entry);
    updatePreview(entry);
    animationTimer.restart();
  }

  @Override
  public void removeNotify() {
    animationTimer.stop();
    super.removeNotify();
  }

  private void advanceAnimation() {
    if (currentEntry == null) {
      return;
    }
    life.step(1);
    if (life.generation() == MAX_GENERATIONS
        || (!life.getGeometry().isVolume()
            && life.computeBounds().intersection(computePreviewArea(currentEntry)).isEmpty())) {
      life = createLife(currentEntry);
    }
    updatePreview(currentEntry);
  }

  /** A 3-D pattern is in a small wrapping cube, so a glider stays in view. */
  private static Life createLife(LibraryEntry entry) {
    return (entry.geometry().isVolume()
            ? VolumeThumbnails.placeInCube(entry.toPattern(), VOLUME_MARGIN_CELLS)
            : entry.toPattern())
        .toLife();
  }

  private void updatePreview(LibraryEntry entry) {
    if (entry.geometry().isVolume()) {
      previewLabel.setIcon(
          VolumeThumbnails.createIcon(
              life,
              life.getGeometry(),
              UIScale.scale(PREVIEW_SIZE_PX),
              DevicePixels.getDeviceScale(this)));
      return;
    }
    previewLabel.setIcon(
        new CellIcon(
            life,
            life.getRule(),
            computePreviewArea(entry),
            UIScale.scale(PREVIEW_SIZE_PX),
            DevicePixels.getDeviceScale(this)));
  }

  private static Rect computePreviewArea(LibraryEntry entry) {
    return computeSquareArea(
        entry,
        switch (entry.getCategory()) {
          case "Still life", "Oscillator", "Figure" -> 4;
          case "Methuselah", "Puffer" -> 25;
          default -> 10;
        });
  }
}
