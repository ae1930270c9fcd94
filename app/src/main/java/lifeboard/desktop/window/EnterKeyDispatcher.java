package lifeboard.desktop.window;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.protocol.Permission;

/**
 * Discards a press of Enter on the canvas that would run or stop the board unintentionally. It
 * receives the key events of all windows, so that {@link EnterKeyFilter} also sees those of
 * dialogs.
 */
final class EnterKeyDispatcher implements KeyEventDispatcher {
  private final EnterKeyFilter filter = new EnterKeyFilter();
  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final Notifier notifier;
  private final ToolManager tools;

  private EnterKeyDispatcher(WindowContext context, ToolManager tools) {
    viewModel = context.viewModel();
    canvas = context.canvas();
    notifier = context.notifier();
    this.tools = tools;
  }

  static void install(WindowContext context, ToolManager tools) {
    EnterKeyDispatcher dispatcher = new EnterKeyDispatcher(context, tools);
    KeyboardFocusManager focusManager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
    focusManager.addKeyEventDispatcher(dispatcher);
    context
        .window()
        .addWindowListener(
            new WindowAdapter() {
              @Override
              public void windowClosed(WindowEvent event) {
                focusManager.removeKeyEventDispatcher(dispatcher);
              }
            });
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (event.getKeyCode() != KeyEvent.VK_ENTER) {
      return false;
    } else if (event.getID() == KeyEvent.KEY_RELEASED) {
      filter.recordRelease();
      return false;
    } else if (!canvas.equals(event.getComponent())
        || event.getModifiersEx() != 0
        || tools.canPlace()) {
      filter.recordOtherPress(event.getWhen());
      return false;
    } else if (!filter.acceptRunPress(event.getWhen())) {
      return true;
    } else if (wouldStopWhilePlacing()) {
      notifier.showInfo("There is nothing to place. To stop the board, click Stop.");
      return true;
    }
    return false;
  }

  private boolean wouldStopWhilePlacing() {
    return viewModel.getStatus().running()
        && viewModel.isAllowed(Permission.CONTROL_CLOCK)
        && (tools.getDraft().isEnabled() || tools.getToolType() == ToolManager.ToolType.STAMP);
  }
}
