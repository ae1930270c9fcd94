package lifeboard.desktop.toolbar;

/** The direction of an arrow key, as an offset in cells. */
enum ArrowDirection {
  LEFT("Left", -1, 0),
  RIGHT("Right", 1, 0),
  UP("Up", 0, -1),
  DOWN("Down", 0, 1);

  final String label;
  final int dx;
  final int dy;

  ArrowDirection(String label, int dx, int dy) {
    this.label = label;
    this.dx = dx;
    this.dy = dy;
  }
}
