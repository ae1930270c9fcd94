package lifeboard.desktop.match;

import java.awt.Point;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.canvas.Tool;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.ToolManager;
import org.jspecify.annotations.Nullable;

/** The window's tools, but a stamp that the match would refuse is painted grey. */
record MatchTool(ToolManager tools, MatchModel model) implements Tool {
  @Override
  public boolean isPanMode(boolean zoomedOut) {
    return tools.isPanMode(zoomedOut);
  }

  @Override
  public void onHover(int x, int y) {
    tools.onHover(x, y);
  }

  @Override
  public void onPress(int x, int y) {
    tools.onPress(x, y);
  }

  @Override
  public void onDrag(int x, int y) {
    tools.onDrag(x, y);
  }

  @Override
  public void onRelease() {
    tools.onRelease();
  }

  @Override
  public boolean cancelDrag() {
    return tools.cancelDrag();
  }

  @Override
  public int getCursorType(int x, int y) {
    return tools.getCursorType(x, y);
  }

  @Override
  public void paintOverlay(OverlayPainter overlay, @Nullable Point pointer) {
    FloatingCells stamp = tools.getFloatingCells();
    if (tools.getToolType() == ToolManager.ToolType.STAMP
        && !tools.getDraft().isEnabled()
        && model.findRefusal(stamp).isPresent()) {
      overlay.drawFloatingCellsOnBoard(
          stamp.cells(), stamp.dx(), stamp.dy(), Palette.SECONDARY_TEXT);
    } else {
      tools.paintOverlay(overlay, pointer);
    }
  }
}
