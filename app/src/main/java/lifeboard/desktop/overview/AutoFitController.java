package lifeboard.desktop.overview;

import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.engine.Rect;

/** Keeps all live cells in view, until the user pans or zooms. */
public final class AutoFitController {
  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final BoundsPoller boundsPoller;
  private boolean enabled;
  private Rect fittedArea = Rect.EMPTY;

  private AutoFitController(
      BoardViewModel viewModel, CommandSender commandSender, BoardCanvas canvas) {
    this.viewModel = viewModel;
    this.canvas = canvas;
    boundsPoller =
        new BoundsPoller(
            viewModel, commandSender, BoundsPoller::runAfterPollInterval, this::fitToBounds);
    canvas.addStateListener(() -> {
      enabled &= fittedArea.isEmpty() || canvas.getCamera().isFittedTo(fittedArea);
      // Moving the view during a stroke would extend the stroke.
      boundsPoller.setEnabled(
          enabled && !canvas.isToolActive() && viewModel.getHistoryFrame() == null);
    });
  }

  public static UiAction createToggleAction(WindowContext context) {
    AutoFitController controller =
        new AutoFitController(context.viewModel(), context.commandSender(), context.canvas());
    return context
        .actionFactory()
        .createToggle(() -> controller.enabled, "Auto fit", "", controller::toggleEnabled);
  }

  private void toggleEnabled() {
    enabled = !enabled;
    fittedArea = Rect.EMPTY;
  }

  private void fitToBounds(Rect liveBounds) {
    Rect newArea =
        FitArea.computeArea(liveBounds, fittedArea)
            .intersection(viewModel.getGeometry().getExtent());
    if (!newArea.equals(fittedArea) && !newArea.isEmpty()) {
      fittedArea = newArea;
      canvas.moveCamera(camera -> camera.fitArea(newArea));
    }
  }
}
