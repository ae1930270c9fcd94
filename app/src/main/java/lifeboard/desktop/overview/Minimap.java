package lifeboard.desktop.overview;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.BoardPainter;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.CellProjection;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/**
 * An overview of the whole board in a corner of the canvas, with an outline of each player's view.
 * It is visible while something is outside the view. A click or a drag in it moves the view.
 */
public final class Minimap extends JPanel {
  private static final int LONG_SIDE_PX = 168;
  private static final int MIN_SIDE_PX = 48;
  private static final int MIN_VIEW_OUTLINE_PX = 7;
  private static final double DIM_OPACITY = 0.45;
  private static final double VIEW_OPACITY = 0.15;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final MinimapModel model;
  private final BoardPainter painter;
  private boolean switchedOn;
  private boolean dragging;

  public Minimap(BoardViewModel viewModel, CommandSender commandSender, BoardCanvas canvas) {
    this.viewModel = viewModel;
    this.canvas = canvas;
    model =
        new MinimapModel(
            viewModel, commandSender, BoundsPoller::runAfterPollInterval, this::updateFromModel);
    painter = new BoardPainter(model.getCamera());
    painter.setGridVisible(false);
    setName("minimap");
    getAccessibleContext().setAccessibleName("Minimap");
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    setBorder(BorderFactory.createLineBorder(Palette.MAJOR_GRID));
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            dragging = true;
            centreViewAt(event);
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            centreViewAt(event);
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            dragging = false;
            updateFromModel();
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    canvas.addFloatingComponent(this, GridBagConstraints.NORTHEAST);
    canvas.addStateListener(this::updateFromModel);
  }

  public void setSwitchedOn(boolean switchedOn) {
    this.switchedOn = switchedOn;
    updateFromModel();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = DevicePixels.createGraphics(graphics, DevicePixels.getDeviceScale(this));
    painter.setRule(viewModel.getRule());
    g.drawImage(painter.paintBoard(model.getPicture(), 0, this::paintViews), 0, 0, null);
    g.dispose();
  }

  private void paintViews(OverlayPainter overlay) {
    // Dim the cells, so that the outlines are visible on a dense pattern.
    overlay.dimImage(DIM_OPACITY);
    model
        .getOtherPlayerViews()
        .forEach(other ->
            paintView(overlay, other.view(), Palette.getPlayerColour(other.player().colour())));
    overlay.drawViewOutline(
        canvas.getCamera(),
        toDevicePixels(UIScale.scale(MIN_VIEW_OUTLINE_PX)),
        getForeground(),
        VIEW_OPACITY);
  }

  private void paintView(OverlayPainter overlay, Rect view, Color colour) {
    double minCells =
        UIScale.scale(MIN_VIEW_OUTLINE_PX)
            * DevicePixels.getDeviceScale(this)
            / model.getCamera().getScale();
    overlay.drawOutline(
        Areas.addMargin(view, (int) Math.max(0, (minCells - view.height()) / 2)),
        colour,
        VIEW_OPACITY);
  }

  /** The mapped area includes the view, so it is frozen during a drag to avoid a feedback loop. */
  private void updateFromModel() {
    if (!dragging) {
      Dimension size =
          computeSize(
              viewModel.getGeometry(),
              new CellProjection(viewModel.getRule().isHexagonal(), 1, 0, 0));
      if (!size.equals(getPreferredSize())) {
        setPreferredSize(size);
        setMinimumSize(size);
        revalidate();
      }
      Rect view = canvas.getCamera().getFramedArea();
      boolean isActive =
          switchedOn
              && !viewModel.getSlices().isVolume()
              && viewModel.isConnected()
              && viewModel.getHistoryFrame() == null;
      model.updateView(
          isActive, view, new Dimension(toDevicePixels(size.width), toDevicePixels(size.height)));
      setVisible(isActive && model.extendsBeyond(view));
    }
  }

  private static Dimension computeSize(Geometry board, CellProjection projection) {
    Rectangle2D bounds = projection.toPlaneBounds(board.getExtent());
    double aspect =
        board.isBounded()
            ? bounds.getWidth()
                * projection.scale()
                / (bounds.getHeight() * projection.getRowHeight())
            : 1.4;
    return UIScale.scale(
        new Dimension(
            (int) Math.max(MIN_SIDE_PX, LONG_SIDE_PX * Math.min(1, aspect)),
            (int) Math.max(MIN_SIDE_PX, LONG_SIDE_PX / Math.max(1, aspect))));
  }

  private void centreViewAt(MouseEvent event) {
    Point cell =
        model.getCamera().toCell(toDevicePixels(event.getX()), toDevicePixels(event.getY()));
    canvas.moveCamera(camera -> camera.centreOn(cell.x + 0.5, cell.y + 0.5));
  }

  private int toDevicePixels(int length) {
    return DevicePixels.toDevicePixels(this, length);
  }
}
