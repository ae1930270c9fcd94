package lifeboard.desktop.boards;

import java.awt.BorderLayout;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.boards.BoardTableModel.ColumnSpec;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskProgressBar;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.BoardListResponse.Entry;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * Lists a server's boards, refreshes the list periodically, and creates, copies, renames or deletes
 * them.
 */
public final class BoardsDialog extends JDialog {
  private static final int REFRESH_INTERVAL_MILLIS = 2_000;
  private static final List<ColumnSpec<Entry>> COLUMNS =
      List.of(
          new ColumnSpec<>("Board", 210, Entry::name),
          new ColumnSpec<>("Players", 65, board -> NumberFormats.formatGrouped(board.players())),
          new ColumnSpec<>("Size", 130, BoardsDialog::formatSize),
          new ColumnSpec<>(
              "Population", 95, board -> NumberFormats.formatGrouped(board.population())),
          new ColumnSpec<>(
              "Generation", 95, board -> NumberFormats.formatGrouped(board.generation())),
          new ColumnSpec<>("Status", 75, board -> board.running() ? "Running" : "Stopped"));

  private final TaskRunner.TaskBody<BoardCatalog> catalogLoader;
  private final Consumer<BoardAddress> onOpen;
  private final TaskRunner taskRunner =
      new TaskRunner(
          SwingUtilities::invokeLater, errorMessage -> Dialogs.showError(this, errorMessage));
  private final JButton createButton = new JButton("New…");
  private final List<Runnable> buttonUpdaters = new ArrayList<>();
  private final BoardTableModel<Entry> table = new BoardTableModel<>(COLUMNS, Entry::name);
  private final JLabel statusLabel = PlainTextComponents.createLabel("Loading boards…");
  private final TaskRunner refreshRunner =
      new TaskRunner(SwingUtilities::invokeLater, this::showRefreshError);
  private final Timer refreshTimer = new Timer(REFRESH_INTERVAL_MILLIS, event -> refreshRows());

  /** Null while the server is unreachable. */
  private volatile @Nullable BoardCatalog catalog;

  /** The name of the board to select after the next refresh, or empty. */
  private String pendingSelection;

  private record RefreshResult(BoardCatalog catalog, BoardListResponse response) {}

  private BoardsDialog(
      Window owner,
      String location,
      TaskRunner.TaskBody<BoardCatalog> catalogLoader,
      String selectedName,
      Consumer<BoardAddress> onOpen) {
    super(owner, "Boards on " + location, ModalityType.DOCUMENT_MODAL);
    this.catalogLoader = catalogLoader;
    this.onOpen = onOpen;
    pendingSelection = selectedName;
    refreshTimer.setRepeats(false);
    statusLabel.setName("boards state");
    JButton openButton =
        createRowButton("Open", (_, _) -> Optional.empty(), board -> openBoard(board.name()));

    createButton.setMnemonic('N');
    createButton.addActionListener(event -> promptNewBoard());
    JButton close = new JButton("Close");
    close.addActionListener(event -> dispose());
    JButton showDeleted = new JButton("Deleted boards…");
    showDeleted.setMnemonic('B');
    showDeleted.addActionListener(
        _ -> DeletedBoardsDialog.show(this, location, catalogLoader, this::selectBoard));
    JPanel stateRow = new JPanel(new BorderLayout());
    stateRow.add(statusLabel);
    stateRow.add(showDeleted, BorderLayout.EAST);
    table.addSelectionListener(() -> buttonUpdaters.forEach(Runnable::run));
    add(
        new ColumnPanel(14)
            .addRow(table.createView("boards", 11, openButton))
            .addRow(stateRow)
            .addRow(new TaskProgressBar(taskRunner, shown -> pack()))
            .addRow(
                openButton,
                createButton,
                createRowButton(
                    "Copy…",
                    (catalog, board) -> catalog.findCreateDenialReason(),
                    this::promptCopy),
                createRowButton(
                    "Rename…", BoardCatalog::findManageDenialReason, this::promptRename),
                createRowButton(
                    "Delete…", BoardCatalog::findManageDenialReason, this::confirmDelete),
                close));
    getRootPane().setDefaultButton(openButton);
    KeyBindings.bindEscape(getRootPane(), this::dispose);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    setResizable(false);
    pack();
    setLocationRelativeTo(owner);
  }

  /**
   * Shows the dialog, and returns when it is closed.
   *
   * @param location the server as the title names it, such as "this computer"
   * @param catalogLoader runs off the Swing thread before each refresh
   * @param selectedName the name of the board to select initially
   * @param onOpen receives the address of the board that the user opens, if any
   */
  public static void show(
      Window owner,
      String location,
      TaskRunner.TaskBody<BoardCatalog> catalogLoader,
      String selectedName,
      Consumer<BoardAddress> onOpen) {
    BoardsDialog dialog = new BoardsDialog(owner, location, catalogLoader, selectedName, onOpen);
    dialog.refreshRows();
    dialog.setVisible(true);
  }

  private JButton createRowButton(
      String text,
      BiFunction<BoardCatalog, String, Optional<String>> findDenialReason,
      Consumer<Entry> action) {
    JButton button = new JButton(text);
    button.setMnemonic(text.charAt(0));
    button.setEnabled(false);
    button.addActionListener(event -> table.getSelectedRow().ifPresent(action));
    buttonUpdaters.add(() -> {
      BoardCatalog currentCatalog = catalog;
      Optional<String> reason =
          table
              .getSelectedRow()
              .flatMap(board ->
                  currentCatalog == null
                      ? Optional.empty()
                      : findDenialReason.apply(currentCatalog, board.name()));
      button.setEnabled(table.getSelectedRow().isPresent() && reason.isEmpty());
      button.setToolTipText(reason.orElse(null));
    });
    return button;
  }

  private void refreshRows() {
    if (isDisplayable()) {
      refreshRunner.runHiddenTask(
          "Listing the boards",
          task -> {
            BoardCatalog loadedCatalog = catalogLoader.run(task);
            return new RefreshResult(loadedCatalog, loadedCatalog.listBoards());
          },
          this::showRows);
    }
  }

  private void showRows(RefreshResult result) {
    catalog = result.catalog;
    table.setRows(result.response.boards());
    if (!pendingSelection.isEmpty()) {
      table.selectRow(pendingSelection);
      pendingSelection = "";
    }
    buttonUpdaters.forEach(Runnable::run);
    createButton.setEnabled(result.catalog.findCreateDenialReason().isEmpty());
    createButton.setToolTipText(result.catalog.findCreateDenialReason().orElse(null));
    statusLabel.setText(TextFormats.formatCount(table.getRowCount(), "board"));
    statusLabel.setForeground(Palette.SECONDARY_TEXT);
    refreshTimer.restart();
  }

  private void showRefreshError(String errorMessage) {
    catalog = null;
    table.setRows(List.of());
    statusLabel.setText(errorMessage.replace('\n', ' '));
    statusLabel.setForeground(Palette.ERROR);
    refreshTimer.restart();
  }

  private void openBoard(String name) {
    BoardCatalog currentCatalog = catalog;
    if (currentCatalog != null) {
      dispose();
      onOpen.accept(currentCatalog.resolveAddress(name));
    }
  }

  private void promptNewBoard() {
    NewBoardPanel.showDialog(
        this,
        taskRunner,
        (name, form) -> sendRequest(catalog -> catalog.createBoard(name, form)),
        this::openBoard);
  }

  private void promptCopy(Entry board) {
    BoardNames.createPrompt(this, taskRunner, "Copy " + board.name(), "Copy")
        .showDialog(
            BoardNames.deriveName(board.name(), "copy"),
            name -> sendRequest(catalogLoader -> catalogLoader.copyBoard(board.name(), null, name)),
            this::selectBoard);
  }

  private void promptRename(Entry board) {
    BoardNames.createPrompt(this, taskRunner, "Rename " + board.name(), "Rename")
        .showDialog(
            board.name(),
            name ->
                name.equals(board.name())
                    ? CompletableFuture.completedFuture(name)
                    : sendRequest(catalogLoader -> catalogLoader.renameBoard(board.name(), name)),
            this::selectBoard);
  }

  private void confirmDelete(Entry board) {
    String question =
        "Delete "
            + board.name()
            + ", with its "
            + TextFormats.formatCount(board.population(), "live cell")
            + " and all its history? A host can recover it from Deleted boards for "
            + TextFormats.formatCount(Limits.TRASH_RETENTION.toDays(), "day")
            + "."
            + (board.players() == 0
                ? ""
                : "\n\n"
                    + TextFormats.formatCount(board.players(), "player")
                    + " will be disconnected.");
    if (Dialogs.confirm(this, question, "Delete")) {
      taskRunner.runTask(
          "Deleting " + board.name(),
          task -> {
            task.await(sendRequest(catalogLoader -> catalogLoader.deleteBoard(board.name())));
            return "";
          },
          this::selectBoard);
    }
  }

  private CompletableFuture<?> sendRequest(Function<BoardCatalog, CompletableFuture<?>> request) {
    BoardCatalog currentCatalog = catalog;
    return currentCatalog == null
        ? CompletableFuture.failedFuture(
            new Refusal(ErrorCode.DISCONNECTED, "The server is not responding"))
        : request.apply(currentCatalog);
  }

  private void selectBoard(String name) {
    pendingSelection = name;
    table.requestFocus();
    refreshRows();
  }

  private static String formatSize(Entry board) {
    return board.width() == 0 && board.height() == 0
        ? "Unbounded"
        : formatSide(board.width())
            + " x "
            + formatSide(board.height())
            + (board.depth() == null ? "" : " x " + board.depth());
  }

  private static String formatSide(int cellCount) {
    return cellCount == 0 ? "∞" : NumberFormats.formatGrouped(cellCount);
  }
}
