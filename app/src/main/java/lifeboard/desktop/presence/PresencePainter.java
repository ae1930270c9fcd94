package lifeboard.desktop.presence;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Rect;

/** Paints other players' selections, drafts and recent edits in a canvas layer. */
final class PresencePainter {
  private static final int FRAME_MILLIS = 40;

  /** A smaller edit gets an outline of about this size, so that it is visible. */
  private static final int MIN_HIGHLIGHT_SIZE_PX = 16;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final EditHighlights highlights;
  private final Timer fadeTimer = new Timer(FRAME_MILLIS, event -> advanceFade());

  private PresencePainter(BoardViewModel viewModel, BoardCanvas canvas) {
    this.viewModel = viewModel;
    this.canvas = canvas;
    highlights = new EditHighlights(viewModel.getReplica().company());
  }

  static void install(BoardViewModel viewModel, BoardCanvas canvas) {
    PresencePainter painter = new PresencePainter(viewModel, canvas);
    canvas.addLayer(painter::paintLayer);
    viewModel.observeValue(
        () -> Optional.ofNullable(viewModel.getSlices().getSlice()),
        _ -> painter.highlights.clear());
    viewModel.observeValue(
        () -> viewModel.getReplica().company().totalEditCount(),
        count -> painter.highlightNewEdits());
  }

  private void highlightNewEdits() {
    highlights.addNewEdits(
        viewModel.getReplica().company(), viewModel.getReplica().localPlayer(), getNowMillis());
    if (!highlights.getVisibleAt(getNowMillis()).isEmpty()) {
      fadeTimer.start();
    }
  }

  private void advanceFade() {
    canvas.repaint();
    if (highlights.getVisibleAt(getNowMillis()).isEmpty()) {
      fadeTimer.stop();
    }
  }

  private void paintLayer(OverlayPainter overlay) {
    if (viewModel.getHistoryMoment() != null) {
      return;
    }
    long now = getNowMillis();
    highlights
        .getVisibleAt(now)
        .forEach(highlight -> paintHighlight(overlay, highlight, highlight.getOpacity(now)));
    for (RemotePlayer remotePlayer : RemotePlayer.listFrom(viewModel.getReplica())) {
      Color colour = Palette.getPlayerColour(remotePlayer.player().colour());
      // Outlines only: many players' filled selections would hide the board.
      overlay.drawOutlineOnBoard(remotePlayer.selection(), colour, 0);
      if (remotePlayer.draft().rle() == null) {
        overlay.drawOutlineOnBoard(remotePlayer.draft().area(), colour, 0.3);
      } else {
        Rect area = remotePlayer.draft().area();
        overlay.drawFloatingCells(
            requireNonNull(remotePlayer.draft().rle()),
            area.x(),
            area.y(),
            viewModel.getGeometry().getExtent(),
            colour);
      }
    }
  }

  private void paintHighlight(
      OverlayPainter overlay, EditHighlights.Highlight highlight, double opacity) {
    Color colour = Palette.getPlayerColour(highlight.colour());
    overlay.tintCells(highlight.cells(), colour, 0.85 * opacity);
    double scale = canvas.getCamera().getScale();
    if (highlight.cells().isEmpty()) {
      overlay.drawOutline(highlight.area(), Palette.withOpacity(colour, opacity), 0.25 * opacity);
    } else if (Math.max(highlight.area().width(), highlight.area().height()) * scale
            < MIN_HIGHLIGHT_SIZE_PX
        && scale < 4) {
      overlay.drawOutline(
          Areas.addMargin(highlight.area(), (int) (MIN_HIGHLIGHT_SIZE_PX / 2.0 / scale)),
          Palette.withOpacity(colour, opacity),
          0);
    }
  }

  private static long getNowMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
