package lifeboard.desktop.timeline;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.engine.Rect;
import lifeboard.protocol.RevertPreview;

/** The bar below the board that confirms a revert, and the canvas layer with its preview. */
final class RevertPanel extends JPanel {

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final RevertModel revertModel;
  private final TimelineModel timelineModel;
  private final JTextArea summary = PlainTextComponents.createParagraph("", 0);
  private final JComboBox<RevertOption> startingPoints = new JComboBox<>();

  RevertPanel(WindowContext context, TimelineModel timelineModel) {
    super(new BorderLayout());
    viewModel = context.viewModel();
    canvas = context.canvas();
    revertModel = context.revertModel();
    this.timelineModel = timelineModel;
    setBorder(new FlatEmptyBorder(6, 12, 0, 6));
    setBackground(Palette.blendColours(Palette.DEAD_CELL, Palette.SELECTION, 0.15));
    summary.setName("revert summary");
    // A constant height, so that the board does not move when the preview arrives.
    summary.setPreferredSize(new Dimension(0, 2 * new JLabel(" ").getPreferredSize().height));
    startingPoints.setName("revert range");
    startingPoints.getAccessibleContext().setAccessibleName("Edits to revert");
    startingPoints.setRequestFocusEnabled(false);
    startingPoints.addActionListener(_ -> previewSelectedRange());

    AbstractButton confirmButton =
        context
            .actionFactory()
            .createConditionalAction(
                () -> revertModel.getPreview() != null,
                "Revert",
                "Revert for everyone",
                revertModel::confirmRevert)
            .createButton();
    confirmButton.setBackground(Palette.LIVE_CELL);
    confirmButton.setForeground(Palette.DEAD_CELL);
    JPanel controls = new JPanel(new FlowLayout(FlowLayout.RIGHT));
    controls.setOpaque(false);
    controls.add(startingPoints);
    controls.add(new UiAction("Cancel", "", revertModel::cancelRevert).createButton());
    controls.add(confirmButton);
    add(summary);
    add(controls, BorderLayout.SOUTH);

    viewModel.observeValue(() -> Optional.ofNullable(revertModel.getTarget()), this::showTarget);
    viewModel.observeValue(() -> TimelineText.describeRevert(revertModel), summary::setText);
    viewModel.observeValue(
        () -> Optional.ofNullable(revertModel.getPreview()).map(RevertPreview::area),
        area -> area.ifPresent(this::revealArea));
    canvas.addLayer(this::paintPreview);
  }

  private void showTarget(Optional<RevertModel.Target> target) {
    setVisible(target.isPresent());
    target.ifPresent(current -> {
      List<RevertOption> options =
          RevertOption.listStartingPoints(current, timelineModel.getMarks());
      DefaultComboBoxModel<RevertOption> items = new DefaultComboBoxModel<>();
      items.addAll(options);
      options.stream()
          .filter(option -> option.target().equals(current))
          .forEach(items::setSelectedItem);
      startingPoints.setModel(items);
      startingPoints.setVisible(!options.isEmpty());
    });
  }

  private void previewSelectedRange() {
    if (startingPoints.getSelectedItem() instanceof RevertOption option) {
      revertModel.requestPreview(option.target());
    }
  }

  private void revealArea(Rect area) {
    if (!area.isEmpty() && canvas.getCamera().getVisibleArea().intersection(area).isEmpty()) {
      canvas.moveCamera(camera -> camera.fitArea(area));
    }
  }

  private void paintPreview(OverlayPainter overlay) {
    RevertPreview preview = revertModel.getPreview();
    if (preview == null || preview.generation() != viewModel.getGeneration()) {
      return;
    }
    if (preview.includesCells()) {
      overlay.tintCells(preview.getDiedBoardCells(), Palette.ERROR, 0.9);
      overlay.tintCells(preview.getBornBoardCells(), Palette.SUCCESS, 0.9);
    } else {
      overlay.drawOutline(preview.area(), Palette.SELECTION, 0.2);
    }
  }
}
