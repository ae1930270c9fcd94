package lifeboard.desktop.window;

import java.awt.Point;
import javax.swing.JFrame;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.overview.AutoFitController;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.NumberField;
import lifeboard.desktop.tool.Selection;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;

/** The actions that zoom, fit and position the camera. */
final class ViewActions {
  private ViewActions() {}

  static void install(WindowContext context, Selection selection, JToolBar bar) {
    BoardCanvas canvas = context.canvas();
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    menuBar.addActions(
        MenuSection.ZOOM,
        new UiAction("Zoom in", "", () -> canvas.zoomBy(2)).withShortcut("typed ]"),
        new UiAction("Zoom out", "", () -> canvas.zoomBy(0.5)).withShortcut("typed ["));
    UiAction fit =
        new UiAction("Fit", "Show the whole board", canvas::fitBoard)
            .withShortcut("menu F")
            .withIcon(Icons.FIT);
    Runnable fitSelection = () -> canvas.moveCamera(camera -> camera.fitArea(selection.getArea()));
    // Deferred, so that the shortcut's key is not typed into the field.
    Runnable goTo =
        () ->
            SwingUtilities.invokeLater(
                () -> promptGoToCoordinates(context.window(), context.viewModel(), canvas));
    menuBar.addActions(
        MenuSection.FIT,
        fit,
        actionFactory.createOnlineAction("Fit pattern", "", canvas::fitPattern).withShortcut("F"),
        actionFactory
            .createConditionalAction(selection::isPresent, "Fit selection", "", fitSelection)
            .withShortcut("shift F"),
        AutoFitController.createToggleAction(context).withShortcut("menu shift F"),
        new UiAction("Go to coordinates…", "", goTo).withShortcut("G"));
    menuBar.addShortcutHelp(MenuSection.ZOOM, "Zoom at pointer", "Wheel");

    bar.add(fit.createButton());
  }

  private static void promptGoToCoordinates(
      JFrame window, BoardViewModel viewModel, BoardCanvas canvas) {
    Rect board = viewModel.getGeometry().getExtent();
    Point centre = Areas.getCentre(canvas.getCamera().getVisibleArea());
    // The canvas of a 3-D board shows two of its three axes.
    Axis axis = viewModel.getSlices().isVolume() ? viewModel.getSlices().getAxis() : Axis.Z;
    NumberField x =
        new NumberField(axis.getColumnAxis().getLabel(), centre.x, board.x(), board.right() - 1);
    NumberField y =
        new NumberField(axis.getRowAxis().getLabel(), centre.y, board.y(), board.bottom() - 1);
    if (NumberField.showDialog(window, "Go to coordinates", "Go", x, y)) {
      canvas.moveCamera(camera -> camera.zoomToCell((int) x.getValue(), (int) y.getValue()));
    }
  }
}
