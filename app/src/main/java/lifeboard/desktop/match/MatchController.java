package lifeboard.desktop.match;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import lifeboard.client.bot.BotStrength;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.SwingTimers;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;

/** Adds matches to a board window, and changes its layout while the board has one. */
public final class MatchController {
  /** The cells around the player's home that are shown when they join an arena. */
  private static final int ARENA_VIEW_MARGIN_CELLS = 96;

  /** A player's last click on the board would otherwise hit a button of the result. */
  private static final int RESULT_DELAY_MILLIS = 1_200;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final PanelLayout panels;
  private final ToolManager tools;
  private final UiAction inviteAction;
  private final MatchModel model;
  private final StampHand hand;
  private final BotPool bots;
  private final MatchActions actions;
  private final HandPanel handPanel;
  private final GameTab gameTab;
  private boolean isMatchShown;
  private boolean wasPlaying;
  private boolean isResultDismissed;
  private boolean isResultDelayed;
  private MatchPhase previousPhase = MatchPhase.ENDED;

  public MatchController(
      WindowContext context, ToolManager tools, ToolHintBar hintBar, UiAction inviteAction) {
    viewModel = context.viewModel();
    canvas = context.canvas();
    panels = context.panels();
    this.tools = tools;
    this.inviteAction = inviteAction;
    model = new MatchModel(viewModel);
    hand = new StampHand(tools, this::getStampTarget);
    bots = new BotPool(viewModel, context.notifier(), SwingUtilities::invokeLater);
    actions = new MatchActions(context, model, bots);
    handPanel = new HandPanel(context, model, hand);
    gameTab = new GameTab(viewModel, model, actions);
    installCards();
    new MatchOverlay(context, tools, model, hand).install();
    hintBar.setHintFilter(hint -> MatchHint.selectHint(viewModel, hand, hint));
    installInputListeners(context.commandSender(), context.notifier());
    context
        .window()
        .addWindowListener(
            new WindowAdapter() {
              @Override
              public void windowClosed(WindowEvent event) {
                bots.close();
              }
            });
    viewModel.observeValue(() -> model.findMatch().isPresent(), this::setMatchShown);
    // Deferred, because these refresh the view model, and need the layout of the new phase.
    viewModel.observeValue(
        model::getPhase, phase -> SwingUtilities.invokeLater(() -> onPhaseChanged(phase)));
    viewModel.observeValue(
        model::isPlaying,
        isPlaying -> SwingUtilities.invokeLater(() -> onPlayingChanged(isPlaying)));
  }

  /** Returns the toolbar's component for the time left and the score. */
  public JComponent createHeader() {
    return new MatchHeader(viewModel, model, actions);
  }

  /**
   * Returns a container that shows the hand of stamps in a match, and otherwise {@code
   * toolPalette}.
   */
  public JComponent createToolArea(JComponent toolPalette) {
    JPanel area = new JPanel(new BorderLayout());
    area.add(toolPalette, BorderLayout.WEST);
    area.add(handPanel);
    hideDuringMatch(List.of(toolPalette));
    return area;
  }

  /** Hides {@code controls}, which a match forbids, while the board has one. */
  public void hideDuringMatch(List<? extends Component> controls) {
    viewModel.observeValue(
        () -> model.findMatch().isEmpty(),
        isVisible -> controls.forEach(control -> control.setVisible(isVisible)));
  }

  /** Continues the game that {@link GameSetup#createMatch} has created on this window's board. */
  public void startGame(GameSetup setup) {
    switch (setup.opponents()) {
      case BOTS -> addBots(setup.botCount(), setup.botStrength(), () -> actions.setReady(true));
      case FRIENDS -> inviteAction.run();
      case ARENA -> addBots(setup.botCount(), setup.botStrength(), () -> {});
    }
  }

  private void addBots(int botCount, BotStrength strength, Runnable onSeated) {
    if (botCount == 0) {
      onSeated.run();
    } else {
      bots.addBot(strength, () -> addBots(botCount - 1, strength, onSeated));
    }
  }

  private void installCards() {
    // At the top, so that its Add buttons stay under the pointer as it grows.
    MatchCard lobby =
        new MatchCard(
            canvas,
            "lobby",
            new LobbyPanel(viewModel, model, actions, inviteAction),
            GridBagConstraints.NORTH);
    MatchCard result =
        new MatchCard(
            canvas,
            "result",
            new ResultPanel(viewModel, model, actions, this::dismissResult),
            GridBagConstraints.CENTER);
    viewModel.addListener(() -> {
      isResultDismissed &= model.getPhase() == MatchPhase.FINISHED;
      lobby.setVisible(model.getPhase() == MatchPhase.LOBBY && viewModel.isLive());
      boolean isFinished = model.getPhase() == MatchPhase.FINISHED;
      if (isFinished && previousPhase == MatchPhase.PLAYING) {
        isResultDelayed = true;
        SwingTimers.runAfterDelay(
            RESULT_DELAY_MILLIS,
            () -> {
              isResultDelayed = false;
              viewModel.refreshState();
            });
      }
      previousPhase = model.getPhase();
      result.setVisible(isFinished && viewModel.isLive() && !isResultDismissed && !isResultDelayed);
    });
  }

  private void dismissResult() {
    isResultDismissed = true;
    viewModel.refreshState();
    canvas.requestFocusInWindow();
  }

  private void installInputListeners(CommandSender commandSender, Notifier notifier) {
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (model.isPlaying() && SwingUtilities.isRightMouseButton(event)) {
              hand.turnStamp();
            }
          }
        });
    // A refusal must not outlast the next attempt.
    commandSender.addEditListener(_ -> {
      if (model.isPlaying()) {
        notifier.showInfo("");
      }
    });
  }

  private void setMatchShown(boolean isShown) {
    if (isShown == isMatchShown) {
      return;
    }
    isMatchShown = isShown;
    canvas.setTool(isShown ? new MatchTool(tools, model) : tools);
    if (isShown) {
      ThemeManager.updateDetachedComponent(gameTab);
      panels.insertFirstTab(GameTab.TITLE, gameTab);
    } else {
      panels.removeTab(GameTab.TITLE);
    }
  }

  private void onPhaseChanged(MatchPhase phase) {
    if (phase != MatchPhase.PLAYING && phase != MatchPhase.ENDED) {
      viewModel.returnToLive();
      canvas.fitBoard();
    }
  }

  private void onPlayingChanged(boolean isPlaying) {
    if (isPlaying) {
      viewModel.returnToLive();
      tools.setDrafting(false);
      hand.selectStamp(StampHand.STAMPS.getFirst());
      canvas.requestFocusInWindow();
      findOwnHome()
          .filter(_ -> model.isArena())
          .ifPresent(home ->
              canvas.moveCamera(camera ->
                  camera.fitArea(
                      home.expand(ARENA_VIEW_MARGIN_CELLS)
                          .intersection(viewModel.getGeometry().getExtent()))));
    } else if (wasPlaying) {
      hand.selectPencil();
      if (tools.getDraft().hasCells()) {
        tools.getDraft().discardCells();
      }
    }
    wasPlaying = isPlaying;
  }

  /**
   * Without a pointer on the canvas, as for a keyboard user, a stamp starts in a corner of the
   * home.
   */
  private Point getStampTarget() {
    Point pointer = canvas.getPointerCell();
    if (pointer != null) {
      return pointer;
    }
    return hand.isStampActive()
        ? Areas.getCentre(tools.getFloatingCells().getBounds())
        : findOwnHome()
            .map(home -> new Point(home.right(), home.bottom()))
            .orElseGet(canvas::getTargetCell);
  }

  private Optional<Rect> findOwnHome() {
    return model.findMatch().flatMap(MatchView::findOwnTeam).map(MatchStatus.Team::home);
  }
}
