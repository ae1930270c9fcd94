package lifeboard.desktop.match;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.Timer;
import lifeboard.client.bot.BotStrength;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.protocol.match.StartLayout;

/** The actions of the Game menu, which the lobby, the result and the side panel also show. */
final class MatchActions {
  final UiAction join;
  final UiAction leave;
  final UiAction ready;
  final UiAction notReady;
  final UiAction start;
  final UiAction rematch;
  final UiAction openLobby;
  final UiAction replay;
  final UiAction removeBots;
  final UiAction end;
  final List<UiAction> addBotActions;

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final BotPool bots;

  /** Whether the player has declined a seat, and so is not given one in the next lobby. */
  private boolean prefersWatching;

  MatchActions(WindowContext context, MatchModel model, BotPool bots) {
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    this.bots = bots;
    ActionFactory factory = context.actionFactory();
    BooleanSupplier isLobby = () -> model.getPhase() == MatchPhase.LOBBY;
    BooleanSupplier isFinished = () -> model.getPhase() == MatchPhase.FINISHED;
    BooleanSupplier isOpen = () -> isLobby.getAsBoolean() || model.isArena();
    join =
        factory.createConditionalAction(
            () -> isOpen.getAsBoolean() && model.findOwnSeat().isEmpty(),
            "Join",
            "Play in this game",
            () -> setSeated(true));
    leave =
        factory.createConditionalAction(
            () -> isOpen.getAsBoolean() && model.findOwnSeat().isPresent(),
            "Leave",
            "Stop playing, and watch",
            () -> setSeated(false));
    ready =
        factory
            .createConditionalAction(
                () ->
                    isLobby.getAsBoolean()
                        && model.findOwnSeat().filter(seat -> !seat.ready()).isPresent(),
                "Ready",
                "The round starts when everyone is ready",
                () -> setReady(true))
            .withShortcut("ENTER");
    notReady =
        factory.createConditionalAction(
            () ->
                isLobby.getAsBoolean()
                    && model.findOwnSeat().filter(MatchStatus.Seat::ready).isPresent(),
            "Not ready",
            "",
            () -> setReady(false));
    start =
        factory.createConditionalAction(
            () ->
                isLobby.getAsBoolean()
                    && model
                        .findMatch()
                        .filter(match ->
                            MatchText.countTeams(match.status()) >= StartLayout.MIN_TEAM_COUNT)
                        .isPresent(),
            "Start now",
            "Start with two or more teams, whether or not they are ready",
            () -> commandSender.send(new MatchCommand.StartMatch()));
    rematch =
        factory.createConditionalAction(
            isFinished,
            "Rematch",
            "Play again, as soon as everyone is ready",
            () ->
                commandSender.send(
                    new MatchCommand.Rematch(),
                    _ -> model.findOwnSeat().ifPresent(_ -> setReady(true))));
    openLobby =
        factory.createConditionalAction(
            isFinished,
            "Back to lobby",
            "Change the teams or the bots before the next round",
            () -> commandSender.send(new MatchCommand.Rematch()));
    replay =
        factory.createConditionalAction(
            isFinished,
            "Watch replay",
            "Play the round again on the timeline",
            createReplayStarter());
    removeBots =
        factory.createConditionalAction(
            () ->
                isOpen.getAsBoolean() && model.listSeats().stream().anyMatch(MatchStatus.Seat::bot),
            "Remove all bots",
            "",
            () ->
                model.listSeats().stream().filter(MatchStatus.Seat::bot).forEach(this::removeSeat));
    JFrame window = context.window();
    end =
        factory.createConditionalAction(
            () -> model.findMatch().isPresent(),
            "End game…",
            "Make this an ordinary board",
            () -> confirmEnd(window));
    addBotActions =
        Stream.of(BotStrength.values())
            .map(strength ->
                factory.createConditionalAction(
                    () ->
                        isOpen.getAsBoolean()
                            && model
                                .findMatch()
                                .filter(match ->
                                    MatchText.countTeams(match.status())
                                        < StartLayout.MAX_TEAM_COUNT)
                                .isPresent(),
                    "Add " + BotName.formatStrength(strength).toLowerCase(Locale.ROOT) + " bot",
                    "It plays while this window is open",
                    () -> bots.addBot(strength, () -> {})))
            .toList();
    factory.restrictActions(Permission.PLAY_MATCH, join, leave, ready, notReady);
    factory.restrictActions(model::findRematchDenialReason, rematch, openLobby);
    factory.restrictActions(Permission.MANAGE_MATCH, removeBots, start, end);
    factory.restrictActions(Permission.MANAGE_MATCH, addBotActions.toArray(UiAction[]::new));
    MainMenuBar menuBar = context.menuBar();
    menuBar.addActions(MenuSection.GAME_PLAY, join, leave, ready, notReady);
    menuBar.addActions(MenuSection.GAME_RESULT, rematch, openLobby, replay);
    menuBar.addActions(MenuSection.GAME_HOST, addBotActions.toArray(UiAction[]::new));
    menuBar.addActions(MenuSection.GAME_HOST, removeBots, start, end);

    viewModel.observeValue(
        () ->
            isLobby.getAsBoolean()
                && viewModel.isConnected()
                && viewModel.isAllowed(Permission.PLAY_MATCH),
        canJoin -> {
          if (canJoin && !prefersWatching && model.findOwnSeat().isEmpty()) {
            setSeated(true);
          }
        });
  }

  void joinTeam(int colour) {
    commandSender.send(new MatchCommand.JoinMatch(colour, null), _ -> viewModel.refreshState());
  }

  void removeSeat(MatchStatus.Seat seat) {
    bots.stopBot(seat);
    commandSender.send(new MatchCommand.LeaveMatch(seat.id()));
  }

  void setReady(boolean isReady) {
    commandSender.send(new MatchCommand.Ready(isReady));
  }

  private void setSeated(boolean isSeated) {
    prefersWatching = !isSeated;
    commandSender.send(isSeated ? new MatchCommand.JoinMatch() : new MatchCommand.LeaveMatch());
  }

  private Runnable createReplayStarter() {
    ReplayPlayer player = new ReplayPlayer(viewModel);
    Timer timer = new Timer(ReplayPlayer.FRAME_MILLIS, null);
    timer.addActionListener(_ -> {
      if (!player.advance(getNowMillis()) || !viewModel.isConnected()) {
        timer.stop();
      }
    });
    return () -> {
      player.start(getNowMillis());
      timer.start();
    };
  }

  private void confirmEnd(JFrame window) {
    if (Dialogs.confirm(
        window,
        "End the game for everyone? The board keeps its cells, and can be edited freely again. An unfinished round has no result.",
        "End game")) {
      commandSender.send(new MatchCommand.EndMatch());
    }
  }

  private static long getNowMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
