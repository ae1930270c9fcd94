package lifeboard.desktop.boards;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JFrame;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/** Menu actions that create and browse the other boards on a window's server. */
public final class BoardActions {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final TaskRunner tasks;
  private final SettingsStore settings;
  private final BoardClient client;
  private final Consumer<BoardAddress> openInNewWindow;
  private final Consumer<BoardAddress> replaceWindow;

  private BoardActions(
      WindowContext context,
      Consumer<BoardAddress> openInNewWindow,
      Consumer<BoardAddress> replaceWindow) {
    window = context.window();
    viewModel = context.viewModel();
    tasks = context.tasks();
    settings = context.settings();
    this.replaceWindow = replaceWindow;
    this.openInNewWindow = openInNewWindow;
    client = viewModel.getClient();
  }

  /**
   * Adds the actions to the window's menus.
   *
   * @param openInNewWindow opens a board in an additional window
   * @param replaceWindow opens a board in a window that replaces this one
   */
  public static void install(
      WindowContext context,
      Consumer<BoardAddress> openInNewWindow,
      Consumer<BoardAddress> replaceWindow) {
    BoardViewModel viewModel = context.viewModel();
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    BoardActions actions = new BoardActions(context, openInNewWindow, replaceWindow);
    UiAction newBoardAction =
        new UiAction("New board…", "", actions::promptNewBoard).withShortcut("menu N");
    actionFactory.restrictActions(
        () ->
            viewModel.isConnected()
                ? BoardCatalog.findCreateDenialReason(viewModel.getPermissions())
                : Optional.empty(),
        newBoardAction);
    menuBar.addActions(
        MenuSection.BOARDS,
        newBoardAction,
        new UiAction("Boards…", "", actions::showBoardsDialog).withShortcut("menu shift B"));
    BooleanSupplier keepsRunning = () -> viewModel.getReplica().metadata().keepRunning();
    UiAction keepRunningAction =
        actionFactory.createToggle(
            keepsRunning,
            "Keep running without players",
            "",
            () -> context.commandSender().send(new Command.Keep(!keepsRunning.getAsBoolean())));
    viewModel.observeValue(viewModel::isConnected, keepRunningAction::setEnabled);
    actionFactory.restrictActions(Permission.KEEP_RUNNING, keepRunningAction);
    menuBar.addActions(MenuSection.SPEED, keepRunningAction);
    BoardNotFoundPanel.install(context, actions::openBoard, actions::showBoardsDialog);
  }

  private void showBoardsDialog() {
    BoardsDialog.show(
        window,
        client.getAddress().formatServer(),
        task -> BoardCatalog.of(viewModel, settings),
        client.getAddress().board(),
        this::openBoard);
  }

  private void promptNewBoard() {
    BoardCatalog boards = BoardCatalog.of(viewModel, settings);
    NewBoardPanel.showDialog(
        window, tasks, boards::createBoard, name -> openBoard(boards.resolveAddress(name)));
  }

  /**
   * Replaces this window if its board is missing or access is denied, and otherwise opens a new
   * one.
   */
  private void openBoard(BoardAddress board) {
    boolean hasNoBoard =
        BoardNotFoundPanel.isBoardMissing(viewModel.getReplica())
            || AccessDeniedPanel.isAccessDenied(viewModel.getReplica());
    if (hasNoBoard) {
      replaceWindow.accept(board);
    } else if (!board.board().equals(client.getAddress().board())) {
      openInNewWindow.accept(board);
    }
  }
}
