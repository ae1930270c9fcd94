package lifeboard.desktop.toolbar;

import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.KeyboardCursor;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.tool.ToolManager;

/**
 * Binds the arrow keys, which move the floating cells, the keyboard cursor or the camera, and the
 * keys that replace mouse clicks.
 */
public final class ArrowKeyBindings {
  private static final int PAN_PIXELS = 80;
  private static final int SHIFT_STEP_CELLS = 10;

  private final BoardCanvas canvas;
  private final KeyboardCursor cursor;
  private final ToolManager tools;

  private ArrowKeyBindings(BoardCanvas canvas, ToolManager tools) {
    this.canvas = canvas;
    this.tools = tools;
    cursor = canvas.getKeyboardCursor();
  }

  public static void install(
      BoardCanvas canvas, ActionFactory actionFactory, MainMenuBar menuBar, ToolManager tools) {
    KeyboardCursor cursor = canvas.getKeyboardCursor();
    ArrowKeyBindings bindings = new ArrowKeyBindings(canvas, tools);
    for (ArrowDirection direction : ArrowDirection.values()) {
      KeyBindings.bindKey(canvas, direction.name(), () -> bindings.onArrowKey(direction));
      KeyBindings.bindKey(canvas, "shift " + direction, () -> bindings.onShiftArrowKey(direction));
    }
    KeyBindings.bindKey(canvas, "released SHIFT", cursor::releaseTool);
    menuBar.addActions(
        MenuSection.KEYBOARD,
        actionFactory
            .createToggle(
                cursor::isVisible,
                "Keyboard cursor",
                "",
                () -> cursor.setVisible(!cursor.isVisible()))
            .withShortcut("K"),
        actionFactory
            .createOnlineAction("Click at cursor", "", cursor::clickCell)
            .withShortcut("T"));
    menuBar.addShortcutHelp(MenuSection.KEYBOARD, "Drag with cursor", "Shift+arrows");
    menuBar.addShortcutHelp(MenuSection.KEYBOARD, "Move stamp, draft or cursor", "Arrows");
    menuBar.addShortcutHelp(MenuSection.KEYBOARD, "Move stamp or draft by 10", "Shift+arrows");
    menuBar.addShortcutHelp(MenuSection.FIT, "Pan", "Arrows, right-drag");
  }

  private void onArrowKey(ArrowDirection direction) {
    if (shouldMoveFloatingCells()) {
      moveFloatingCells(direction.dx, direction.dy);
    } else if (cursor.isVisible()) {
      cursor.moveBy(direction.dx, direction.dy);
    } else {
      canvas.moveCamera(
          camera -> camera.panBy(-direction.dx * PAN_PIXELS, -direction.dy * PAN_PIXELS));
    }
  }

  private void onShiftArrowKey(ArrowDirection direction) {
    if (shouldMoveFloatingCells()) {
      moveFloatingCells(direction.dx * SHIFT_STEP_CELLS, direction.dy * SHIFT_STEP_CELLS);
    } else {
      cursor.dragBy(direction.dx, direction.dy);
    }
  }

  /** While the keyboard cursor is visible, the arrow keys draw the draft instead of moving it. */
  private boolean shouldMoveFloatingCells() {
    return tools.getToolType() == ToolManager.ToolType.STAMP
        || (tools.getDraft().hasCells() && !cursor.isVisible());
  }

  private void moveFloatingCells(int dx, int dy) {
    tools.moveFloatingCells(dx, dy);
    canvas.moveCamera(camera -> camera.scrollIntoView(tools.getFloatingCells().getBounds()));
  }
}
