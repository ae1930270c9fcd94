package lifeboard.desktop.window;

import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.Selection;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.text.TextFormats;

/** Prompts for a density, and fills the board or the selection with random cells. */
final class RandomFillDialog {
  /** A board with a larger area than a square of this side is filled only in the visible area. */
  private static final int MAX_FILL_SIDE_CELLS = 10_000;

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final SharedEditConfirmation confirmation;
  private final BoardCanvas canvas;
  private int densityPercent = 35;

  RandomFillDialog(
      BoardViewModel viewModel,
      CommandSender commandSender,
      SharedEditConfirmation confirmation,
      BoardCanvas canvas) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.confirmation = confirmation;
    this.canvas = canvas;
  }

  /** Returns the whole board if it is small enough, otherwise the centre of {@code visible}. */
  static Rect computeFillArea(Geometry geometry, Rect visible) {
    if (geometry.getExtent().area() <= (long) MAX_FILL_SIDE_CELLS * MAX_FILL_SIDE_CELLS) {
      return geometry.getExtent();
    }
    int width = Math.min(visible.width(), MAX_FILL_SIDE_CELLS);
    int height = Math.min(visible.height(), MAX_FILL_SIDE_CELLS);
    return new Rect(
        visible.x() + (visible.width() - width) / 2,
        visible.y() + (visible.height() - height) / 2,
        width,
        height);
  }

  void promptAndFillBoard() {
    Geometry geometry = viewModel.getStatus().toGeometry();
    if (geometry.isVolume()) {
      promptAndFillVolume(geometry);
      return;
    }
    Rect area = computeFillArea(geometry, canvas.getCamera().getVisibleArea());
    String description =
        area.equals(geometry.getExtent())
            ? "This replaces every cell on the board."
            : "This clears the board, and fills an area of %s cells at the centre of your view."
                .formatted(TextFormats.formatSize(area));
    if (promptDensity(confirmation.appendWarning(description))) {
      commandSender.send(new Command.Randomize(densityPercent / 100.0, area, null));
    }
  }

  void promptAndFillSelection(Selection selection) {
    Command.Alter fill = Command.Alter.random(selection.getArea(), densityPercent / 100.0);
    if (promptDensity(
        confirmation.appendWarningIfDestructive(
            "This replaces every cell in the selection.", fill))) {
      selection.fillRandomly(densityPercent / 100.0);
    }
  }

  private void promptAndFillVolume(Geometry volume) {
    int side = Math.ceilDiv(Math.max(volume.width(), Math.max(volume.height(), volume.depth())), 2);
    JCheckBox centreBox = new JCheckBox("Fill only the middle, " + side + " cells a side");
    if (promptDensity(
        confirmation.appendWarning("This replaces every cell on the board."), centreBox)) {
      double density = densityPercent / 100.0;
      commandSender.send(
          centreBox.isSelected()
              ? SliceCommands.createCentredFill(volume, side, density)
              : new Command.Randomize(density, null, null));
    }
  }

  private boolean promptDensity(String description, JComponent... options) {
    JSlider slider = new JSlider(1, 100, densityPercent);
    JLabel densityLabel = PlainTextComponents.createLabel(formatDensity(densityPercent));
    densityLabel.setLabelFor(slider);
    slider.addChangeListener(_ -> densityLabel.setText(formatDensity(slider.getValue())));
    ColumnPanel form = new ColumnPanel(0).addRow(densityLabel).addRow(slider);
    Stream.of(options).forEach(form::addRow);
    form.addRow(PlainTextComponents.createParagraph(description, 26));
    boolean confirmed = Dialogs.showOptions(canvas, form, "Random fill", "Fill") == 0;
    densityPercent = confirmed ? slider.getValue() : densityPercent;
    return confirmed;
  }

  private static String formatDensity(int percent) {
    return "Density: " + percent + " % alive";
  }
}
