package lifeboard.desktop.toolbar;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A corner of the canvas for the preview. The north-east one is reserved for the minimap. */
enum PreviewCorner {
  SOUTHEAST(GridBagConstraints.SOUTHEAST, 1, 1),
  SOUTHWEST(GridBagConstraints.SOUTHWEST, 0, 1),
  NORTHWEST(GridBagConstraints.NORTHWEST, 0, 0);

  final int anchor;
  private final int column;
  private final int row;

  PreviewCorner(int anchor, int column, int row) {
    this.anchor = anchor;
    this.column = column;
    this.row = row;
  }

  /**
   * Returns a corner in which an area of {@code panelSize} intersects none of {@code obstacles},
   * preferably this one.
   */
  Optional<PreviewCorner> findFreeCorner(
      Dimension canvasSize, Dimension panelSize, List<Rectangle> obstacles) {
    return Stream.concat(Stream.of(this), Stream.of(values()))
        .filter(corner -> {
          Rectangle bounds = new Rectangle(panelSize);
          bounds.setLocation(
              corner.column * (canvasSize.width - panelSize.width),
              corner.row * (canvasSize.height - panelSize.height));
          return obstacles.stream().noneMatch(bounds::intersects);
        })
        .findFirst();
  }
}
