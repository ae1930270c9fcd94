package lifeboard.desktop.presence;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;

/** Adds the presence features to a window: player list, following, cursors, chat and notes. */
public final class PresenceInstaller {
  private static final String TAB_TITLE = "People";

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final FollowController followController;

  private PresenceInstaller(WindowContext context) {
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    BoardCanvas canvas = context.canvas();
    followController =
        new FollowController(viewModel, context.notifier(), canvas.getCamera(), canvas::moveCamera);
  }

  public static void install(WindowContext context, ToolManager tools) {
    BoardViewModel viewModel = context.viewModel();
    BoardCanvas canvas = context.canvas();
    PresenceInstaller installer = new PresenceInstaller(context);
    installer.installFollowActions(canvas, context.actionFactory(), context.menuBar());
    installer.installSummonListener(viewModel, context.notifier(), tools);
    PresenceSender.install(viewModel, canvas, tools, installer.followController);
    PresencePainter.install(viewModel, canvas);
    installer.addPeopleTab(
        context,
        NoteController.install(
            context, tools, new CursorOverlay(viewModel, canvas, installer.followController)));
  }

  private void installFollowActions(
      BoardCanvas canvas, ActionFactory actionFactory, MainMenuBar menuBar) {
    canvas.addStateListener(followController::updateCamera);
    // A camera that moved during a drag would extend the stroke.
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            followController.stopFollowing();
          }
        });
    UiAction stop =
        actionFactory.createConditionalAction(
            () -> followController.getFollowedPlayer() != null,
            "Stop following",
            "",
            followController::stopFollowing);
    canvas.getInputMap().put(KeyStroke.getKeyStroke("ESCAPE"), stop);
    canvas.getActionMap().put(stop, stop);
    menuBar.addActions(
        MenuSection.PLAYERS,
        actionFactory
            .createConditionalAction(
                this::hasOtherPlayers,
                "Follow the next player",
                "",
                followController::followNextPlayer)
            .withShortcut("shift W"),
        stop,
        actionFactory
            .createConditionalAction(
                followController::hasPreviousView,
                "Back to my view",
                "",
                followController::restorePreviousView)
            .withShortcut("B"));
  }

  private void installSummonListener(
      BoardViewModel viewModel, Notifier notifier, ToolManager tools) {
    viewModel.observeValue(
        () -> Optional.ofNullable(viewModel.getReplica().company().lastSummon()),
        latest ->
            latest.ifPresent(summons -> {
              if (summons.area() != null && !viewModel.isLocalPlayer(summons.player())) {
                tools.cancelDrag();
                followController.jumpTo(summons.area(), summons.player());
                notifier.showInfo(
                    summons.player().name() + " " + summons.text() + ".",
                    new NotificationAction(
                        "Back to my view", followController::restorePreviousView));
              }
            }));
  }

  private void addPeopleTab(WindowContext context, UiAction addNoteAction) {
    BoardViewModel viewModel = context.viewModel();
    ActionFactory actionFactory = context.actionFactory();
    PanelLayout panels = context.panels();
    PlayerList players = new PlayerList(context, followController);
    UiAction summon =
        actionFactory.createConditionalAction(
            this::hasOtherPlayers,
            "Bring everyone here",
            "Move everyone's view to yours",
            this::sendSummon);
    UiAction list =
        new UiAction(
                "Player list",
                "",
                () -> {
                  panels.showTabContaining(players);
                  players.focusFirstRemotePlayer();
                })
            .withShortcut("W");
    actionFactory.restrictActions(Permission.SUMMON, summon);
    context.menuBar().addActions(MenuSection.PLAYERS, summon, list);
    JLabel count = PlainTextComponents.createLabel("");
    count.setForeground(Palette.SECONDARY_TEXT);
    viewModel.observeValue(
        () -> viewModel.getReplica().players().count(),
        playerCount ->
            count.setText(
                playerCount == 0
                    ? "Not connected"
                    : playerCount == 1
                        ? "Only you are here"
                        : TextFormats.formatCount(playerCount, "player") + " here"));
    JPanel playersPanel = new JPanel(new BorderLayout(0, UIScale.scale(6)));
    playersPanel.add(count, BorderLayout.NORTH);
    playersPanel.add(players);
    JPanel buttons = new JPanel(new BorderLayout(0, UIScale.scale(6)));
    buttons.add(
        new AbsentPlayersButton(
            context.window(), viewModel, context.commandSender(), context.revertModel()),
        BorderLayout.NORTH);
    buttons.add(summon.createButton());
    playersPanel.add(buttons, BorderLayout.SOUTH);
    ChatPanel chat = new ChatPanel(context, TAB_TITLE, addNoteAction);
    JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(10)));
    panel.setBorder(new FlatEmptyBorder(10, 10, 10, 10));
    panel.add(playersPanel, BorderLayout.NORTH);
    panel.add(chat);
    panels.addTab(TAB_TITLE, panel);
    chat.startListening();
    addCornerComponents(
        context.canvas(),
        panels,
        new AvatarBar(viewModel, followController),
        chat.getUnreadButton());
  }

  /** Shows {@code components} in the canvas's corner while the People tab is hidden. */
  private void addCornerComponents(
      BoardCanvas canvas, PanelLayout panels, JComponent... components) {
    Box corner = Box.createHorizontalBox();
    Stream.of(components).forEach(corner::add);
    canvas.addFloatingComponent(corner, GridBagConstraints.NORTHWEST);
    canvas.addStateListener(() -> corner.setVisible(!panels.isTabVisible(TAB_TITLE)));
  }

  private void sendSummon() {
    commandSender.send(new Command.Summon(followController.getViewToBroadcast()));
  }

  private boolean hasOtherPlayers() {
    return viewModel.getReplica().players().count() > 1;
  }
}
