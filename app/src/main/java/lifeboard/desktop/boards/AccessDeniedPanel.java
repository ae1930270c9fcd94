package lifeboard.desktop.boards;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatLineBorder;
import java.awt.GridBagConstraints;
import java.awt.Insets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.Replica;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.CredentialStore;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.text.TextFormats;

/**
 * Shows why access to the board was denied, and asks for an invite code. Also saves a key that the
 * server accepted, and removes one that it rejected.
 */
public final class AccessDeniedPanel {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final TaskRunner tasks;
  private final SettingsStore settings;
  private final Consumer<BoardAddress> replaceWindow;
  private final CredentialStore credentials;
  private final JTextArea messageText = PlainTextComponents.createParagraph("", 26);
  private final JComponent removalHint =
      PlainTextComponents.createLabel("To return, you need a new code or link.");
  private final JTextField codeField = new JTextField();
  private final JComponent codeRow =
      ColumnPanel.createLabelledField("Invite code or link", codeField);
  private final JButton joinButton =
      new JButton(KeyBindings.createAction("Join", this::joinWithTypedCode));
  private final ColumnPanel card = new ColumnPanel(0);

  private AccessDeniedPanel(WindowContext context, Consumer<BoardAddress> replaceWindow) {
    window = context.window();
    viewModel = context.viewModel();
    canvas = context.canvas();
    tasks = context.tasks();
    settings = context.settings();
    this.replaceWindow = replaceWindow;
    credentials = new CredentialStore(settings);
  }

  /** {@code replaceWindow} opens a board in a window that replaces this one. */
  public static void install(WindowContext context, Consumer<BoardAddress> replaceWindow) {
    BoardViewModel viewModel = context.viewModel();
    AccessDeniedPanel panel = new AccessDeniedPanel(context, replaceWindow);
    panel.buildCard();
    viewModel.observeValue(
        () ->
            Optional.of(viewModel.getClient().getAddress())
                .filter(board ->
                    viewModel.isConnected()
                        && board.key() != null
                        && !viewModel.getClient().hasAddressResolver()),
        board ->
            board.ifPresent(address ->
                panel.credentials.recordJoin(address, viewModel.getPermissions().role())));

    viewModel.observeValue(
        () -> Optional.ofNullable(viewModel.getReplica().connectionErrorCode()),
        cause -> {
          panel.card.setVisible(isAccessDenied(viewModel.getReplica()));
          // Deferred, because a window under construction can neither take the focus nor be
          // replaced.
          cause
              .filter(ErrorCode::isAccessDenied)
              .ifPresent(code -> SwingUtilities.invokeLater(() -> panel.showDenial(code)));
        });
  }

  /** Returns whether the server denied access, so that reconnecting would not help. */
  public static boolean isAccessDenied(Replica replica) {
    return replica.connectionErrorCode() != null && replica.connectionErrorCode().isAccessDenied();
  }

  private void buildCard() {
    messageText.setName("shut out");
    codeField.setName("code");
    codeField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "ABCD-EFGH-JKMN");
    codeField.addActionListener(event -> joinWithTypedCode());
    card.addHeading("Access denied")
        .addRow(messageText)
        .addRow(removalHint)
        .addRow(codeRow)
        .addRow(joinButton);
    addCentredCard(card, canvas);
  }

  /** Adds {@code card} over the centre of the canvas. */
  static void addCentredCard(ColumnPanel card, BoardCanvas canvas) {
    card.setBorder(new FlatLineBorder(new Insets(16, 18, 16, 18), Palette.SECONDARY_TEXT));

    canvas.addFloatingComponent(card, GridBagConstraints.CENTER);
  }

  private void showDenial(ErrorCode cause) {
    boolean removed = cause == ErrorCode.REMOVED;
    messageText.setText(
        viewModel.getReplica().connectionError()
            + (removed ? "" : " Type the code that a host gave you, or paste their link."));
    removalHint.setVisible(removed);
    codeField.requestFocusInWindow();
    if (cause == ErrorCode.WRONG_KEY) {
      credentials.removeKey(viewModel.getClient().getAddress());
    } else if (cause == ErrorCode.OTHER_BOARD) {
      findBoardForKey();
    }
  }

  /**
   * Looks up the key's board: a code has no board name, and a link's board may have been renamed.
   */
  private void findBoardForKey() {
    BoardAddress attempted = viewModel.getClient().getAddress();
    tasks.runTask(
        "Finding the board",
        task -> task.await(viewModel.getClient().boards().listBoards()),
        response -> {
          List<String> names =
              response.boards().stream().map(BoardListResponse.Entry::name).toList();
          if (names.size() == 1 && !names.contains(attempted.board())) {
            replaceWindow.accept(attempted.withBoard(names.get(0)));
          } else {
            // Several boards match, because those that allow guests are listed too.
            BoardsDialog.show(
                window,
                attempted.formatServer(),
                task -> BoardCatalog.of(viewModel, settings),
                "",
                replaceWindow);
          }
        });
  }

  private void joinWithTypedCode() {
    String typed = codeField.getText();
    try {
      replaceWindow.accept(
          typed.contains("#")
              ? BoardAddress.parse(typed)
              : viewModel.getClient().getAddress().withKey(typed));
    } catch (IllegalArgumentException e) {
      messageText.setText(TextFormats.toSentence(String.valueOf(e.getMessage())));
    }
  }
}
