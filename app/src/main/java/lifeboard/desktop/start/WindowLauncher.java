package lifeboard.desktop.start;

import static java.util.Objects.requireNonNullElse;

import java.awt.AWTError;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.boards.BoardCatalog;
import lifeboard.desktop.boards.BoardsDialog;
import lifeboard.desktop.editor.EditorWindow;
import lifeboard.desktop.io.FileChooser;
import lifeboard.desktop.io.OpenPatternActions;
import lifeboard.desktop.io.PatternSource;
import lifeboard.desktop.match.GameSetup;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.window.BoardWindow;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.local.CredentialStore;
import lifeboard.local.DeviceIdentity;
import lifeboard.local.LocalServerManager;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import org.jspecify.annotations.Nullable;

/** Opens the windows of one process, and detects when the last one has closed. */
public final class WindowLauncher {
  public static final String NAME_SETTING = "name";

  private final SettingsStore settings;
  private final LocalServerManager localServer;
  private final CredentialStore credentials;
  private final DeviceIdentity device;
  private final CompletableFuture<Void> allWindowsClosed = new CompletableFuture<>();
  private @Nullable String playerName;

  private final TaskRunner taskRunner =
      new TaskRunner(
          SwingUtilities::invokeLater, errorMessage -> Dialogs.showError(null, errorMessage));

  /**
   * {@code name} applies to this process only. If it is null, the saved name is used, or the user
   * is asked.
   */
  public WindowLauncher(SettingsStore settings, Path dataDirectory, @Nullable String name) {
    this.settings = settings;
    credentials = new CredentialStore(settings);
    device = new DeviceIdentity(settings);
    localServer = new LocalServerManager(dataDirectory, device::createTokenForLocalServer);
    this.playerName = name != null ? name : findValidName(settings);
  }

  /**
   * Runs {@code startupAction} on the Swing thread, and returns when no window is left.
   *
   * @throws IOException if there is no display
   */
  public void runUntilClosed(Consumer<WindowLauncher> startupAction) throws IOException {
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    } catch (HeadlessException | AWTError | LinkageError e) {
      throw new IOException(
          "Cannot open a window: there is no display, or this Java is a headless one.", e);
    }
    SwingUtilities.invokeLater(() -> {
      try {
        ThemeManager.installSavedTheme(settings);
        settings.getLoadError().ifPresent(errorMessage -> Dialogs.showError(null, errorMessage));
        Toolkit.getDefaultToolkit()
            .addAWTEventListener(
                event -> {
                  if (event.getID() == WindowEvent.WINDOW_CLOSED
                      && event.getSource() instanceof Frame) {
                    finishIfIdle();
                  }
                },
                AWTEvent.WINDOW_EVENT_MASK);
        taskRunner.addChangeListener(this::finishIfIdle);
        StartupProgressWindow.install(taskRunner, this::finishIfIdle);
        startupAction.accept(this);
        finishIfIdle();
      } catch (RuntimeException e) {
        allWindowsClosed.completeExceptionally(e);
      }
    });
    allWindowsClosed.join();
    localServer.close();
    settings.flush();
  }

  public void showStartDialog() {
    new StartDialog(this, taskRunner, BoardAddress.ofLocalhost(Limits.DEFAULT_PORT))
        .setVisible(true);
  }

  /** Opens a window on {@code address}, with its board's saved key if it has none. */
  public void joinBoard(BoardAddress address) {
    String player = promptNameIfUnset();
    if (player != null) {
      BoardClient client =
          BoardClient.openWithTokens(
              address.key() == null ? credentials.addSavedKey(address) : address,
              player,
              device::createTokenForServer);
      var _ =
          client
              .whenJoined()
              .thenRun(() ->
                  credentials.recordJoin(
                      client.getAddress(), client.getReplica().permissions().role()));
      openWindow(client);
    }
  }

  /** Creates an empty board on the local server, and opens it. */
  public void openLocalBoard(Geometry geometry) {
    openLocalBoard(new Pattern(Cells.EMPTY, geometry, null, "", "", List.of()));
  }

  /** Creates a board on the local server from a pattern file, and opens it. */
  public BackgroundTask openFile(Path file) {
    return PatternSource.of(file)
        .readAndChoose(
            taskRunner,
            null,
            pattern -> {
              OpenPatternActions.addRecentFile(settings, file);
              openLocalBoard(pattern);
            });
  }

  void openLocalBoard(Pattern initialPattern) {
    String player = getSuggestedName();
    taskRunner.runTask(
        "Creating the board",
        task ->
            localServer.createAndJoinBoard(
                initialPattern,
                player,
                load -> {
                  task.await(load);
                  task.disableCancellation();
                }),
        this::openWindow);
  }

  /** Creates a board with a match on the local server, and opens it. */
  void openLocalGame(GameSetup setup) {
    String player = getSuggestedName();
    Pattern emptyBoard =
        new Pattern(
            Cells.EMPTY, Limits.DEFAULT_GEOMETRY, null, setup.getBoardName(), "", List.of());
    taskRunner.runTask(
        "Creating the game",
        task -> {
          task.disableCancellation();
          return setup.createMatch(
              localServer.createAndJoinBoard(emptyBoard, player, CompletableFuture::join));
        },
        client -> openWindow(client).startGame(setup));
  }

  boolean hasLocalBoards() {
    return localServer.hasDataDirectory();
  }

  void browseLocalBoards(Window parent) {
    String player = getSuggestedName();
    BoardsDialog.show(
        parent,
        "this computer",
        task -> BoardCatalog.of(localServer.findOrStartServer(), player, credentials),
        "",
        board ->
            taskRunner.runTask(
                "Opening " + board.board(),
                task -> {
                  task.disableCancellation();
                  return localServer.joinBoard(board.board(), player);
                },
                this::openWindow));
  }

  void browseServerBoards(BoardAddress server, Window parent) {
    String player = getSuggestedName();
    BoardsDialog.show(
        parent,
        server.formatServer(),
        task -> BoardCatalog.of(server, player, credentials),
        server.board(),
        this::joinBoard);
  }

  void chooseFile(Component parent) {
    new FileChooser(parent, settings).chooseFileToOpen("Open").ifPresent(this::openFile);
  }

  /** Opens an empty pattern editor, which places its pattern on a new local board. */
  void openEditor() {
    EditorWindow.openEmpty(
        Rule.CONWAY,
        settings,
        pattern -> {
          openLocalBoard(pattern);
          return true;
        });
  }

  String getSuggestedName() {
    return requireNonNullElse(playerName, System.getProperty("user.name"));
  }

  /** Saves the name. Throws {@link IllegalArgumentException}, with the reason, if it is invalid. */
  void setPlayerName(String typed) {
    String checked = Player.validateName(typed);
    if (!checked.equals(playerName)) {
      playerName = checked;
      settings.put(NAME_SETTING, checked);
    }
  }

  List<String> getRecentAddresses() {
    return credentials.listRecentAddresses();
  }

  /** Closes the start dialog only now, so that the user can try again after an earlier failure. */
  private BoardWindow openWindow(BoardClient client) {
    BoardWindow window = BoardWindow.open(client, settings, this::openFile);
    window.offerTourOnce();
    Stream.of(Window.getWindows()).filter(StartDialog.class::isInstance).forEach(Window::dispose);
    return window;
  }

  /** Returns the player name, or null if the user cancels the prompt. */
  private @Nullable String promptNameIfUnset() {
    JTextField field = new JTextField(getSuggestedName(), 20);
    field.setName("name");
    Dialogs.focusWhenShown(field);
    while (playerName == null
        && Dialogs.showOptions(
                null, ColumnPanel.createLabelledField("Your name", field), "Lifeboard", "Join")
            == 0) {
      try {
        setPlayerName(field.getText());
      } catch (IllegalArgumentException e) {
        Dialogs.showError(null, e.getMessage());
      }
    }
    return playerName;
  }

  /** Returns the saved name, or null if there is none that a server would accept. */
  private static @Nullable String findValidName(SettingsStore settings) {
    try {
      return Player.validateName(requireNonNullElse(settings.get(NAME_SETTING), ""));
    } catch (IllegalArgumentException invalid) {
      return null;
    }
  }

  private void finishIfIdle() {
    if (taskRunner.getRunningTasks().isEmpty()
        && Stream.of(Window.getWindows()).noneMatch(Window::isShowing)) {
      allWindowsClosed.complete(null);
    }
  }
}
