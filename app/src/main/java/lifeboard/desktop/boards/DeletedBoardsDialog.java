package lifeboard.desktop.boards;

import java.awt.Window;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import lifeboard.desktop.boards.BoardTableModel.ColumnSpec;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskProgressBar;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;

/** Lists the deleted boards of which the player is a host, and recovers or purges them. */
final class DeletedBoardsDialog extends JDialog {
  private static final DateTimeFormatter TIME_FORMAT =
      DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);
  private static final List<ColumnSpec<DeletedBoard>> COLUMNS =
      List.of(
          new ColumnSpec<>("Board", 170, board -> board.entry().name()),
          new ColumnSpec<>("Deleted", 140, board -> formatTime(board.getDeletionTime())),
          new ColumnSpec<>("Kept until", 140, board -> formatTime(board.getExpiryTime())),
          new ColumnSpec<>(
              "Population", 95, board -> NumberFormats.formatGrouped(board.entry().population())),
          new ColumnSpec<>(
              "Generation", 95, board -> NumberFormats.formatGrouped(board.entry().generation())));

  private final TaskRunner.TaskBody<BoardCatalog> catalogLoader;
  private final Consumer<String> onRecovered;
  private final TaskRunner taskRunner =
      new TaskRunner(SwingUtilities::invokeLater, this::showActionError);
  private final TaskRunner refreshRunner =
      new TaskRunner(SwingUtilities::invokeLater, this::showListError);
  private final BoardTableModel<DeletedBoard> table =
      new BoardTableModel<>(COLUMNS, board -> board.entry().id());
  private final JTextArea statusText =
      PlainTextComponents.createParagraph("Listing the deleted boards…", 40);

  private DeletedBoardsDialog(
      Window owner,
      String location,
      TaskRunner.TaskBody<BoardCatalog> catalogLoader,
      Consumer<String> onRecovered) {
    super(owner, "Deleted boards on " + location, ModalityType.DOCUMENT_MODAL);
    this.catalogLoader = catalogLoader;
    this.onRecovered = onRecovered;
    statusText.setName("deleted boards status");
    statusText.setRows(2);
    JButton recover = createButton("Recover", this::recoverBoard);
    JButton close = new JButton(KeyBindings.createAction("Close", this::dispose));
    add(
        new ColumnPanel(14)
            .addRow(table.createView("deleted boards", 8, recover))
            .addRow(statusText)
            .addRow(new TaskProgressBar(taskRunner, _ -> pack()))
            .addRow(recover, createButton("Purge…", this::confirmPurge), close));
    getRootPane().setDefaultButton(recover);
    KeyBindings.bindEscape(getRootPane(), this::dispose);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    setResizable(false);
    pack();
    setLocationRelativeTo(owner);
  }

  /**
   * Shows the dialog, and returns when it is closed. Recovering a board closes it.
   *
   * @param location the server, as the title names it
   * @param onRecovered receives the name of the recovered board
   */
  static void show(
      Window owner,
      String location,
      TaskRunner.TaskBody<BoardCatalog> catalogLoader,
      Consumer<String> onRecovered) {
    DeletedBoardsDialog dialog =
        new DeletedBoardsDialog(owner, location, catalogLoader, onRecovered);
    dialog.refreshRows();
    dialog.setVisible(true);
  }

  private JButton createButton(String text, Consumer<DeletedBoard> action) {
    JButton button = new JButton(text);
    button.setMnemonic(text.charAt(0));
    button.addActionListener(_ -> table.getSelectedRow().ifPresent(action));
    Runnable updateEnabled =
        () ->
            button.setEnabled(
                table.getSelectedRow().isPresent() && taskRunner.getRunningTasks().isEmpty());
    updateEnabled.run();
    table.addSelectionListener(updateEnabled);
    taskRunner.addChangeListener(updateEnabled);
    return button;
  }

  private void refreshRows() {
    refreshRunner.runHiddenTask(
        "Listing the deleted boards",
        task -> catalogLoader.run(task).listDeletedBoards(),
        this::showRows);
  }

  private void showRows(List<DeletedBoard> boards) {
    table.setRows(boards);
    statusText.setText(
        boards.isEmpty()
            ? "There is no deleted board of which you are a host."
            : "A deleted board is kept for %s. It counts toward the server's limits on boards and disk space until it is purged."
                .formatted(TextFormats.formatCount(Limits.TRASH_RETENTION.toDays(), "day")));
    statusText.setForeground(Palette.SECONDARY_TEXT);
  }

  private void showListError(String message) {
    table.setRows(List.of());
    statusText.setText(message.replace('\n', ' '));
    statusText.setForeground(Palette.ERROR);
  }

  /** Refreshes too, since another host may have recovered or purged the board. */
  private void showActionError(String message) {
    refreshRows();
    Dialogs.showError(this, message);
  }

  private void recoverBoard(DeletedBoard board) {
    String name = board.entry().name();
    taskRunner.runTask(
        "Recovering " + name,
        task -> tryRecover(task, board),
        conflict ->
            conflict.ifPresentOrElse(
                reason ->
                    BoardNames.createPrompt(this, taskRunner, "Recover " + name, "Recover")
                        .showDialog(
                            BoardNames.deriveName(name, "recovered"),
                            reason,
                            board::recoverAs,
                            this::finishRecovery),
                () -> finishRecovery(name)));
  }

  /** Returns the server's message if the board's name is taken. */
  private static Optional<String> tryRecover(BackgroundTask task, DeletedBoard board) {
    try {
      task.await(board.recoverAs(board.entry().name()));
      return Optional.empty();
    } catch (CompletionException e) {
      ErrorInfo error = ErrorInfo.from(e);
      if (error.code() != ErrorCode.NAME_TAKEN) {
        throw e;
      }
      return Optional.of(error.message());
    }
  }

  private void finishRecovery(String name) {
    dispose();
    onRecovered.accept(name);
  }

  private void confirmPurge(DeletedBoard board) {
    String question =
        "Purge %s, deleted on %s, with all its history and invite links? This cannot be undone."
            .formatted(board.entry().name(), formatTime(board.getDeletionTime()));
    if (Dialogs.confirm(this, question, "Purge")) {
      taskRunner.runTask(
          "Purging " + board.entry().name(),
          task -> task.await(board.purgeBoard().thenApply(_ -> board)),
          _ -> refreshRows());
    }
  }

  private static String formatTime(Instant time) {
    return TIME_FORMAT.format(time.atZone(ZoneId.systemDefault()));
  }
}
