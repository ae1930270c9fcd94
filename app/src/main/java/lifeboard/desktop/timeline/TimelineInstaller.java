package lifeboard.desktop.timeline;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JToolBar;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.SwingTimers;
import lifeboard.desktop.tool.Draft;
import lifeboard.protocol.Permission;

/** Adds Undo, Redo, Reset, Freeze and the timeline to a board window. */
public final class TimelineInstaller {
  private static final int FETCH_INTERVAL_MILLIS = 1_000;

  private TimelineInstaller() {}

  /** {@code openBoard} opens a window for a newly branched board. */
  public static void install(
      WindowContext context, Draft draft, JToolBar toolbar, Consumer<BoardAddress> openBoard) {
    BoardViewModel viewModel = context.viewModel();
    CommandSender commandSender = context.commandSender();
    BoardCanvas canvas = context.canvas();
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    TimelineModel model =
        new TimelineModel(viewModel, commandSender, TimelineInstaller::runAfterFetchInterval);
    UndoActions undoActions =
        new UndoActions(viewModel, commandSender, context.notifier(), draft, model);
    UiAction undo =
        new UiAction("Undo", "Undo your last edit", undoActions::undo)
            .withShortcut("menu Z")
            .withIcon(Icons.UNDO);
    UiAction redo =
        new UiAction("Redo", "", undoActions::redo)
            .withShortcut("menu shift Z", "menu Y")
            .withIcon(Icons.REDO);
    ResetFlow resetFlow = new ResetFlow(context);
    undoActions.setResetConfirmation(resetFlow::confirmReset);
    UiAction reset =
        actionFactory
            .createOnlineAction(
                "Reset",
                "Stop, and return to the start or the last edit",
                resetFlow::promptAndReset)
            .withShortcut("menu R");
    bindAvailability(viewModel, canvas, actionFactory, undo, draft::canUndo);
    bindAvailability(viewModel, canvas, actionFactory, redo, draft::canRedo);
    actionFactory.restrictActions(Permission.CONTROL_CLOCK, reset);
    menuBar.addActions(MenuSection.UNDO, undo, redo);
    menuBar.addActions(MenuSection.RUN, reset);
    toolbar.add(reset.createButton());
    context.panels().addBottomPanel(new RevertPanel(context, model));
    context
        .panels()
        .addTimelinePanel(
            new TimelinePanel(
                context, model, new HistoryActions(context, model, openBoard), undo, redo));
  }

  /** Adds Freeze to the menus, and returns its button. */
  public static AbstractButton installFreeze(WindowContext context) {
    FreezeController controller = new FreezeController(context.viewModel(), context.notifier());
    UiAction freeze =
        context
            .actionFactory()
            .createToggle(
                context.viewModel()::isFrozen,
                "Freeze",
                "Hold your view on this generation and edit it, while the board runs on for the others",
                controller::toggleFreeze)
            .withIcon(Icons.FREEZE)
            .withShortcut("Z");
    context.canvas().addStateListener(() -> freeze.setEnabled(controller.canToggleFreeze()));
    context.menuBar().addActions(MenuSection.HISTORY, freeze);
    AbstractButton button = freeze.createButton();
    button.putClientProperty(
        FlatClientProperties.STYLE,
        Map.of("selectedBackground", Palette.withOpacity(Palette.FROZEN, 0.5)));
    return button;
  }

  /** A draft is local, so its Undo and Redo need neither a connection nor permission to edit. */
  private static void bindAvailability(
      BoardViewModel viewModel,
      BoardCanvas canvas,
      ActionFactory actionFactory,
      UiAction action,
      BooleanSupplier appliesToDraft) {
    canvas.addStateListener(
        () -> action.setEnabled(appliesToDraft.getAsBoolean() || viewModel.isConnected()));
    actionFactory.restrictActions(
        () ->
            appliesToDraft.getAsBoolean()
                ? Optional.empty()
                : viewModel.findDenialReason(Permission.EDIT_CELLS),
        action);
  }

  private static void runAfterFetchInterval(Runnable task) {
    SwingTimers.runAfterDelay(FETCH_INTERVAL_MILLIS, task);
  }
}
