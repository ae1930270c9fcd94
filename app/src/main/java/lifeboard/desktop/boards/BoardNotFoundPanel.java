package lifeboard.desktop.boards;

import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.Replica;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.ErrorCode;

/** Offers to recover, create or choose a board when the window's board does not exist. */
final class BoardNotFoundPanel {
  private BoardNotFoundPanel() {}

  static void install(
      WindowContext context, Consumer<BoardAddress> openBoard, Runnable chooseAnother) {
    BoardViewModel viewModel = context.viewModel();
    SettingsStore settings = context.settings();
    JLabel messageLabel = PlainTextComponents.createLabel(" ");
    messageLabel.setName("no board");
    ColumnPanel card =
        new ColumnPanel(0)
            .addHeading("Board not found")
            .addRow(messageLabel)
            .addRow(
                PlainTextComponents.createLabel(
                    "A host can recover a deleted board, or create an empty one with that name."))
            .addRow(
                new JButton(
                    KeyBindings.createAction(
                        "Deleted boards…",
                        () -> showDeletedBoards(context.window(), viewModel, settings, openBoard))),
                new JButton(
                    KeyBindings.createAction(
                        "Create board",
                        () -> createMissingBoard(viewModel, context.tasks(), settings, openBoard))),
                new JButton(KeyBindings.createAction("Browse boards…", chooseAnother)));
    AccessDeniedPanel.addCentredCard(card, context.canvas());
    viewModel.observeValue(
        () -> isBoardMissing(viewModel.getReplica()),
        missing -> {
          messageLabel.setText(formatMessage(viewModel));
          card.setVisible(missing);
        });
  }

  static boolean isBoardMissing(Replica replica) {
    return replica.connectionErrorCode() == ErrorCode.NO_BOARD;
  }

  private static String formatMessage(BoardViewModel viewModel) {
    BoardAddress address = viewModel.getClient().getAddress();
    return viewModel.getReplica().status() == null
        ? "There is no board named %s on %s.".formatted(address.board(), address.formatServer())
        : "The board " + address.board() + " has been deleted.";
  }

  /**
   * The client rejoins a board that is recovered under the same name, which keeps the view and
   * draft.
   */
  private static void showDeletedBoards(
      JFrame window,
      BoardViewModel viewModel,
      SettingsStore settings,
      Consumer<BoardAddress> openBoard) {
    BoardAddress address = viewModel.getClient().getAddress();
    DeletedBoardsDialog.show(
        window,
        address.formatServer(),
        _ -> BoardCatalog.of(viewModel, settings),
        name -> {
          if (!name.equals(address.board())) {
            openBoard.accept(BoardCatalog.of(viewModel, settings).resolveAddress(name));
          }
        });
  }

  private static void createMissingBoard(
      BoardViewModel viewModel,
      TaskRunner tasks,
      SettingsStore settings,
      Consumer<BoardAddress> openBoard) {
    String name = viewModel.getClient().getAddress().board();
    tasks.runTask(
        "Creating the board",
        task -> {
          BoardCatalog boards = BoardCatalog.of(viewModel, settings);
          task.await(boards.createBoard(name));
          return boards.resolveAddress(name);
        },
        openBoard);
  }
}
