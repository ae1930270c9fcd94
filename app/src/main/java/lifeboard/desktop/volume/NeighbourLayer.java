package lifeboard.desktop.volume;

import java.awt.Color;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.swing.Palette;

/** The two slices next to the displayed one. Their marks differ in both colour and position. */
enum NeighbourLayer {
  PREVIOUS(-1, Palette.NEWBORN_CELL),
  NEXT(1, Palette.SUCCESS);

  final int distance;

  @SuppressWarnings("ImmutableEnumChecker") // A palette colour changes only with the theme.
  final Color colour;

  NeighbourLayer(int distance, Color colour) {
    this.distance = distance;
    // Pale but opaque, so that a mark looks the same on a live and on a dead cell.
    this.colour = Palette.blendColours(Palette.DEAD_CELL, colour, 0.5);
  }

  void paintOverlay(OverlayPainter overlay, BoardViewModel viewModel) {
    SliceModel slices = viewModel.getSlices();
    if (slices.isVolume()) {
      overlay.drawCornerMarks(
          slices.getNeighbourTiles(distance),
          viewModel.getDisplayedTiles(),
          this == PREVIOUS,
          colour);
    }
  }
}
