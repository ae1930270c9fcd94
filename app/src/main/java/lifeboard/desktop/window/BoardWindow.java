package lifeboard.desktop.window;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.boards.AccessDeniedPanel;
import lifeboard.desktop.boards.BoardActions;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.BoardScrollPane;
import lifeboard.desktop.editor.EditorActions;
import lifeboard.desktop.io.BoardClipboard;
import lifeboard.desktop.io.ImageExportActions;
import lifeboard.desktop.io.OpenPatternActions;
import lifeboard.desktop.io.PatternInfoDialog;
import lifeboard.desktop.io.SavePatternActions;
import lifeboard.desktop.io.StampLoader;
import lifeboard.desktop.match.GameSetup;
import lifeboard.desktop.match.MatchController;
import lifeboard.desktop.match.NewGameAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.presence.PresenceInstaller;
import lifeboard.desktop.rule.RulePanel;
import lifeboard.desktop.schedule.ScheduleActions;
import lifeboard.desktop.sharing.GroupsInstaller;
import lifeboard.desktop.sharing.PermissionsDialog;
import lifeboard.desktop.sharing.SharingController;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskProgressBar;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.timeline.TimelineInstaller;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.toolbar.ArrowKeyBindings;
import lifeboard.desktop.toolbar.DrawingStateActions;
import lifeboard.desktop.toolbar.PlacementActions;
import lifeboard.desktop.toolbar.PlacementForecastPanel;
import lifeboard.desktop.toolbar.SelectionActions;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.desktop.toolbar.ToolPalette;
import lifeboard.desktop.tour.TourPanel;
import lifeboard.desktop.volume.VolumeInstaller;
import lifeboard.local.SettingsStore;
import lifeboard.text.TextFormats;

/**
 * The main window, which shows one board and wires its features together. Closing it closes the
 * client.
 */
public final class BoardWindow extends JFrame {
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final BoardCanvas canvas;
  private final TaskRunner tasks;
  private final ToolManager tools;
  private final WindowBoundsManager boundsManager;
  private final SharingController sharing;
  private final MatchController matches;
  private final TourPanel tour;

  private BoardWindow(BoardClient client, SettingsStore settings, Consumer<Path> openFile) {
    WindowContext context = WindowContext.of(this, client, settings);
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    canvas = context.canvas();
    tasks = context.tasks();
    PendingEdits pendingEdits = context.pendingEdits();
    Notifier notifier = context.notifier();
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    PanelLayout panels = context.panels();

    tools =
        new ToolManager(
            viewModel, pendingEdits, commandSender, notifier, tasks, canvas::fireChanged);
    SharedEditConfirmation confirmation = context.confirmation();
    tools
        .getStamp()
        .setConfirmation(paste -> confirmation.confirmIfDestructive(paste, "Place stamp"));
    canvas.setTool(tools);
    NotificationBanner banner = new NotificationBanner(viewModel, commandSender, notifier, menuBar);
    canvas.addFloatingComponent(new TaskProgressBar(tasks, _ -> {}), GridBagConstraints.SOUTH);

    ToolHintBar hintBar = new ToolHintBar(viewModel, canvas, tools);
    hintBar.addHintOverlay(banner);
    BoardClipboard clipboard = new BoardClipboard(viewModel, commandSender, notifier, tasks);
    StampLoader stampLoader = new StampLoader(context, tools, clipboard);
    EditorActions.install(context, tools.getSelection(), stampLoader::tryLoadStamp);
    PlacementActions.install(viewModel, actionFactory, menuBar, tools, hintBar);
    EnterKeyDispatcher.install(context, tools);
    ScheduleActions.install(context, tools, hintBar);
    ArrowKeyBindings.install(canvas, actionFactory, menuBar, tools);
    PlacementForecastPanel.install(viewModel, canvas, panels, tasks, tools);
    OpenPatternActions.install(context, openFile);
    SavePatternActions.install(context, tools.getSelection(), hintBar, clipboard);
    ImageExportActions.install(context, tools.getSelection());
    SelectionActions.install(context, tools.getSelection(), hintBar);
    AbstractButton freezeButton = TimelineInstaller.installFreeze(context);
    hintBar.addToggle(freezeButton);
    menuBar.addActions(
        MenuSection.CLOSE, new UiAction("Close", "", this::confirmAndClose).withShortcut("menu W"));

    JPanel top = new JPanel(new BorderLayout());
    Consumer<BoardAddress> openBoard =
        address -> open(client.openOtherBoard(address), settings, openFile);
    Consumer<BoardAddress> switchBoard =
        address -> replaceWith(new BoardWindow(client.openOtherBoard(address), settings, openFile));
    BoardActions.install(context, openBoard, switchBoard);
    AccessDeniedPanel.install(context, switchBoard);
    PermissionsDialog.install(context);
    PermissionText.notifyOnChange(viewModel, notifier);
    sharing = new SharingController(context);
    matches = new MatchController(context, tools, hintBar, sharing.getInviteAction());
    matches.hideDuringMatch(List.of(freezeButton));
    JComponent newGame =
        NewGameAction.install(
            context, (gameClient, setup) -> open(gameClient, settings, openFile).startGame(setup));
    top.add(
        createToolBar(context, stampLoader.getLibraryAction(), newGame, openBoard),
        BorderLayout.NORTH);
    top.add(sharing.getBanner());
    JPanel toolBars = new JPanel(new BorderLayout());
    toolBars.add(DrawingStateActions.install(context, tools), BorderLayout.NORTH);
    toolBars.add(hintBar);
    top.add(toolBars, BorderLayout.SOUTH);
    setJMenuBar(menuBar);
    add(top, BorderLayout.NORTH);
    add(
        matches.createToolArea(
            new ToolPalette(actionFactory, menuBar, tools, stampLoader.getLibraryAction())),
        BorderLayout.WEST);
    add(panels.createLayout(VolumeInstaller.install(context, tools, new BoardScrollPane(canvas))));
    panels.addTab("Board", createSidePanel(context));
    PresenceInstaller.install(context, tools);
    GroupsInstaller.install(context, sharing, openBoard);
    add(
        new StatusBar(
            viewModel,
            pendingEdits,
            canvas,
            tools.getSelection(),
            AlgorithmActions.install(context)),
        BorderLayout.SOUTH);
    EmptyBoardHint.install(viewModel, pendingEdits, canvas, tools, stampLoader.getLibraryAction());
    tour = TourPanel.install(context);
    boundsManager = new WindowBoundsManager(context);
    ((JComponent) getContentPane())
        .registerKeyboardAction(
            _ -> onEscape(),
            KeyStroke.getKeyStroke("ESCAPE"),
            JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);

    viewModel.observeValue(this::formatTitle, this::setTitle);
    setIconImage(ThemeManager.createWindowIcon());
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            confirmAndClose();
          }

          @Override
          public void windowClosed(WindowEvent event) {
            tasks.getRunningTasks().forEach(BackgroundTask::cancel);
            client.close();
          }
        });
  }

  /**
   * Creates and shows a window.
   *
   * @param openFile opens a pattern file in another window
   */
  public static BoardWindow open(
      BoardClient client, SettingsStore settings, Consumer<Path> openFile) {
    BoardWindow window = new BoardWindow(client, settings, openFile);

    window.showAndFocus();
    return window;
  }

  /** Adds the bots or shows the invite link of a game that was just created on this board. */
  public void startGame(GameSetup setup) {
    matches.startGame(setup);
  }

  /** Offers the guided tour, unless this user has had the offer. */
  public void offerTourOnce() {
    tour.offerOnce();
  }

  private void showAndFocus() {
    setVisible(true);
    canvas.requestFocusInWindow();
  }

  /** Replaces this window with {@code replacement}, which takes over its bounds and its draft. */
  private void replaceWith(BoardWindow replacement) {
    replacement.setBounds(getBounds());
    replacement.tools.getDraft().copyFrom(tools.getDraft());
    replacement.showAndFocus();
    dispose();
  }

  private String formatTitle() {
    String pattern = viewModel.getReplica().metadata().title();
    return (pattern.isEmpty() ? "" : TextFormats.abbreviate(pattern, 60) + " – ")
        + viewModel.getClient().getAddress()
        + " – Lifeboard";
  }

  /** Cancels the most recently started operation. */
  private void onEscape() {
    if (!canvas.isFocusOwner()) {
      canvas.requestFocusInWindow();
    } else if (tasks.getLatestTask().isPresent()) {
      tasks.cancelLatestTask();
    } else if (canvas.getKeyboardCursor().isVisible()
        && tools.getToolType() != ToolManager.ToolType.STAMP) {
      tools.cancelDrag();
      canvas.getKeyboardCursor().setVisible(false);
    } else if (!viewModel.isLive()
        && (tools.getDraft().hasCells() || !tools.getTransformer().canTransform())) {
      viewModel.returnToLive();
    } else if (viewModel.isConnected() || !tools.getDraft().hasCells()) {
      // A draft is discarded only while the notification that restores it can be shown.
      tools.cancelLatestOperation();
    }
  }

  private void confirmAndClose() {
    String warning = getCloseWarning();
    if (warning.isEmpty() || Dialogs.confirm(this, warning, "Close anyway")) {
      boundsManager.savePlacement();
      dispose();
    }
  }

  /** Returns what closing the window would interrupt or lose, or an empty string. */
  private String getCloseWarning() {
    Optional<BackgroundTask> running = tasks.getLatestTask();
    if (running.isPresent()) {
      return running.get().getTitle() + " is not finished.";
    } else if (commandSender.getUnacknowledgedCount() > 0) {
      return "The server has not confirmed your last edits, so they may be lost.";
    } else if (tools.getDraft().hasCells()) {
      return "Your draft has not been placed.";
    } else if (sharing.isSharing() && viewModel.getReplica().players().count() > 1) {
      return "Other players are on this board. It stays saved, but they are disconnected when the last Lifeboard window on this computer closes.";
    }
    return "";
  }

  private JComponent createToolBar(
      WindowContext context,
      UiAction library,
      JComponent newGame,
      Consumer<BoardAddress> openBoard) {
    JToolBar bar = new JToolBar();
    bar.setBorder(new FlatEmptyBorder(4, 6, 4, 6));
    RunActions.install(context, bar);
    TimelineInstaller.install(context, tools.getDraft(), bar, openBoard);
    StepActions.install(context);
    WholeBoardActions.install(context, tools.getSelection(), bar);
    SpeedControls.install(context, bar);
    bar.add(Box.createHorizontalGlue());
    bar.add(library.createButton());
    matches.hideDuringMatch(List.of(bar.getComponents()));
    bar.add(matches.createHeader());
    ViewActions.install(context, tools.getSelection(), bar);
    AppearanceActions.install(context, bar);
    // Outside the toolbar, so that a narrow window does not clip it.
    JPanel row = new JPanel(new BorderLayout());
    row.add(bar);
    Box trailing = Box.createHorizontalBox();
    trailing.add(newGame);
    trailing.add(sharing.createInviteButton());
    trailing.setBorder(new FlatEmptyBorder(0, 0, 0, 6));
    row.add(trailing, BorderLayout.EAST);
    return row;
  }

  private JComponent createSidePanel(WindowContext context) {
    ColumnPanel column = new ColumnPanel(12);

    new BoardSizePanel(context).addTo(column);
    PatternInfoDialog.install(
        context.window(), context.viewModel(), context.menuBar(), tools, column);
    RulePanel.install(context, column);
    JPanel top = new JPanel(new BorderLayout());
    top.add(column, BorderLayout.NORTH);
    JScrollPane panel =
        new JScrollPane(
            top, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    panel.setBorder(BorderFactory.createEmptyBorder());
    panel.getVerticalScrollBar().getAccessibleContext().setAccessibleName("Side panel scroll bar");
    panel.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));

    return panel;
  }
}
