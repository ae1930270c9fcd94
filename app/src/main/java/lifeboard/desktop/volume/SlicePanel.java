package lifeboard.desktop.volume;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Box;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JToolBar;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;

/** The canvas and, on a 3-D board, the slice's controls above it and its legend below. */
final class SlicePanel extends JPanel {
  private final SliceModel slices;
  private final JToolBar controls = VolumePanel.createToolBar();
  private final Box legend = Box.createHorizontalBox();
  private final JSlider slider = new JSlider();
  private final JLabel sliceLabel = PlainTextComponents.createLabel("z = 000");
  private boolean isUpdatingFromModel;

  SlicePanel(BoardViewModel viewModel, JComponent board, Map<Axis, UiAction> axisActions) {
    super(new BorderLayout());
    slices = viewModel.getSlices();
    controls.add(VolumePanel.createTitle("Slice"));
    VolumePanel.addAxisButtons(controls, axisActions);
    slider.setName("slice index");
    slider.getAccessibleContext().setAccessibleName("Slice");
    slider.setToolTipText("Move the slice (Page Up, Page Down)");
    slider.setFocusable(false);
    slider.addChangeListener(_ -> {
      if (!isUpdatingFromModel) {
        slices.selectSlice(new Slice(slices.getAxis(), slider.getValue()));
      }
    });
    slider.addMouseWheelListener(event -> slices.moveSlice(event.getWheelRotation()));
    controls.add(slider);
    sliceLabel.setName("slice");
    // A constant width, so that the slider does not move under the pointer.
    Dimension labelSize = sliceLabel.getPreferredSize();
    sliceLabel.setPreferredSize(labelSize);
    sliceLabel.setMinimumSize(labelSize);
    sliceLabel.setMaximumSize(labelSize);
    controls.add(sliceLabel);
    legend.setBorder(new FlatEmptyBorder(4, 8, 4, 8));
    add(controls, BorderLayout.NORTH);
    add(board);
    add(legend, BorderLayout.SOUTH);
    viewModel.observeValue(
        () -> List.of(slices.getBoardGeometry(), Optional.ofNullable(slices.getSlice())),
        _ -> showSlice());
  }

  private void showSlice() {
    Slice slice = slices.getSlice();
    controls.setVisible(slice != null);
    legend.setVisible(slice != null);
    if (slice != null) {
      isUpdatingFromModel = true;
      slider.setMaximum(slice.axis().getSize(slices.getBoardGeometry()) - 1);
      slider.setValue(slice.index());
      isUpdatingFromModel = false;
      sliceLabel.setText(slice.toString());
      showLegend(slice.axis());
    }
  }

  private void showLegend(Axis axis) {
    legend.removeAll();
    for (NeighbourLayer layer : NeighbourLayer.values()) {
      Slice neighbour = slices.findNeighbour(layer.distance);
      if (neighbour != null) {
        JLabel label = VolumePanel.createNote(neighbour.toString());
        label.setIcon(new MarkIcon(layer));
        label.setToolTipText("A cell with this mark is alive in the slice " + neighbour);
        legend.add(label);
        legend.add(Box.createHorizontalStrut(UIScale.scale(12)));
      }
    }
    legend.add(Box.createHorizontalGlue());
    legend.add(
        VolumePanel.createNote(
            "%s →   %s ↓"
                .formatted(axis.getColumnAxis().getLabel(), axis.getRowAxis().getLabel())));
    legend.revalidate();
    legend.repaint();
  }

  /** A dead cell with the mark of {@code layer}. */
  private record MarkIcon(NeighbourLayer layer) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      int side = getIconWidth();
      Graphics2D g = (Graphics2D) graphics.create();
      g.setColor(Palette.DEAD_CELL);
      g.fillRect(x, y, side, side);
      g.setColor(layer.colour);
      int offset = layer == NeighbourLayer.PREVIOUS ? 0 : side / 2;
      g.fillRect(x + offset, y + offset, side / 2, side / 2);
      g.setColor(Palette.MAJOR_GRID);
      g.drawRect(x, y, side - 1, side - 1);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return UIScale.scale(14);
    }

    @Override
    public int getIconHeight() {
      return getIconWidth();
    }
  }
}
