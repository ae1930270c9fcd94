package lifeboard.desktop.action;

import java.util.concurrent.Executor;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.SettingsStore;

/**
 * The collaborators of one board window. Only a feature's entry point receives this record; it
 * passes on, and keeps, just the components that the feature needs.
 */
public record WindowContext(
    JFrame window,
    BoardViewModel viewModel,
    PendingEdits pendingEdits,
    CommandSender commandSender,
    Notifier notifier,
    BoardCanvas canvas,
    ActionFactory actionFactory,
    MainMenuBar menuBar,
    PanelLayout panels,
    SharedEditConfirmation confirmation,
    ResizeBoardFlow resizeFlow,
    RevertModel revertModel,
    TaskRunner tasks,
    SettingsStore settings) {

  /** Creates and connects the collaborators for {@code window}. */
  public static WindowContext of(JFrame window, BoardClient client, SettingsStore settings) {
    Executor swingExecutor = SwingUtilities::invokeLater;
    BoardViewModel viewModel = new BoardViewModel(client, swingExecutor);
    PendingEdits pendingEdits = new PendingEdits(viewModel);
    Notifier notifier = new Notifier();
    CommandSender commandSender =
        new CommandSender(viewModel, pendingEdits, notifier, swingExecutor);
    BoardCanvas canvas = new BoardCanvas(viewModel, pendingEdits, commandSender);
    MainMenuBar menuBar = new MainMenuBar();
    menuBar.addActions(
        MenuSection.HELP,
        new UiAction("Keyboard shortcuts", "", () -> ShortcutsDialog.show(window, menuBar))
            .withShortcut("F1", "typed ?"));
    SharedEditConfirmation confirmation =
        new SharedEditConfirmation(window, viewModel, commandSender);
    return new WindowContext(
        window,
        viewModel,
        pendingEdits,
        commandSender,
        notifier,
        canvas,
        new ActionFactory(viewModel, canvas),
        menuBar,
        new PanelLayout(canvas::fireChanged),
        confirmation,
        new ResizeBoardFlow(window, viewModel, commandSender, notifier, confirmation),
        new RevertModel(viewModel, commandSender, notifier),
        new TaskRunner(swingExecutor, message -> Dialogs.showError(window, message)),
        settings);
  }
}
