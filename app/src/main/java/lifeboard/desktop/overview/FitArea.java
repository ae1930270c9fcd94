package lifeboard.desktop.overview;

import lifeboard.desktop.model.Areas;
import lifeboard.engine.Rect;

/**
 * Computes the area to show around a changing pattern. A margin keeps the area from changing often.
 */
final class FitArea {
  private static final int MIN_MARGIN_CELLS = 6;

  private FitArea() {}

  /**
   * Returns {@code currentArea} while it contains {@code patternBounds} and is not much larger;
   * otherwise a new area.
   */
  static Rect computeArea(Rect patternBounds, Rect currentArea) {
    int margin = Math.max(MIN_MARGIN_CELLS, getLongerSide(patternBounds) / 8);
    boolean stillFits =
        currentArea.contains(patternBounds)
            && getLongerSide(currentArea) <= getLongerSide(patternBounds) + 5L * margin;
    return patternBounds.isEmpty() || stillFits
        ? currentArea
        : Areas.addMargin(patternBounds, margin);
  }

  private static int getLongerSide(Rect area) {
    return Math.max(area.width(), area.height());
  }
}
