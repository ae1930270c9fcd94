package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import lifeboard.client.link.SimulationFixture.SentCommand;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.ClientPrincipal;

/**
 * One seed of {@link MatchSimulationTest}: matches with random commands and faults, and their
 * checks.
 */
final class MatchSimulationRun {
  static final String DECISIVE_ROUND = "round with a winner";
  static final String UNEQUAL_TEAMS = "teams of different sizes";

  private static final Rect VIEW_AREA = new Rect(0, 0, 256, 256);
  private static final int LOBBY_ACTION_COUNT = 120;
  private static final int PLAY_ACTION_COUNT = 900;

  private final SimulatedServer server;
  private final Random random;
  private final SimulationCoverage coverage;
  private final SimulationFixture fixture;
  private final MatchSettings settings;

  /** A host without a seat, who takes no random action. */
  private final SimulatedClient observer;

  /** Only the last joins and leaves during play, so that the order of those changes is known. */
  private final List<SimulatedClient> players = new ArrayList<>();

  private final Map<SimulatedClient, Integer> teams = new HashMap<>();
  private final Map<String, Integer> matchCountsByName = new HashMap<>();
  private final Map<String, Integer> winCountsByName = new HashMap<>();

  MatchSimulationRun(
      SimulatedServer server, Random random, MatchMode mode, SimulationCoverage coverage) {
    this.server = server;
    this.random = random;
    this.coverage = coverage;
    settings =
        new MatchSettings(
            mode, 90, 30, 72, random.nextInt(6, 12), 10, 16, random.nextDouble(0.1, 0.6));
    fixture = new SimulationFixture(server, new ClientMessage.View(VIEW_AREA, 0, 0));
    server.await(server.registry.createBoard(SimulatedClient.BOARD_NAME, "a", 0));
    ClientPrincipal owner = ClientPrincipal.ofOwner("here");
    observer = fixture.addClient("o", owner);
    fixture.sendUntilAcknowledged(
        observer, new Command.Govern(null, 3, null, BoardPolicy.GuestAccess.EDITOR));
    players.add(fixture.addClient(SimulatedClient.TWO_STATE_NAME, owner));
    List.of("e", "f", "g")
        .forEach(
            name -> players.add(fixture.addClient(name, new ClientPrincipal(null, "elsewhere"))));
  }

  void runAndVerify() {
    fixture.sendUntilAcknowledged(observer, new MatchCommand.NewMatch(settings));
    if (settings.mode() == MatchMode.ARENA) {
      playArena();
    } else {
      playRound();
      fixture.sendUntilAcknowledged(observer, new MatchCommand.Rematch());
      playRound();
    }
    fixture.getSentCommands().forEach(coverage::recordResponse);
    fixture.getClients().forEach(client -> coverage.recordResends(client.getResendCount()));
  }

  private void playRound() {
    // Two seats keep their different teams, so that the round can start.
    for (int team = 0; team < 2; team++) {
      fixture.sendUntilAcknowledged(players.get(team), new MatchCommand.JoinMatch(team, null));
      teams.put(players.get(team), team);
    }
    for (SentCommand sent : runRandomActions(LOBBY_ACTION_COUNT, this::createLobbyCommand)) {
      switch (sent.command()) {
        case MatchCommand.JoinMatch join -> teams.put(sent.client(), join.team());
        case MatchCommand.LeaveMatch _ -> teams.remove(sent.client());
        default -> throw new AssertionError(sent.command() + " was acknowledged in the lobby");
      }
    }
    long startMoment =
        fixture.sendUntilAcknowledged(observer, new MatchCommand.StartMatch()).moment();
    ReferenceMatch model = new ReferenceMatch(settings, teams);
    if (teams.values().stream().distinct().count() < teams.size()) {
      coverage.recordEvent(UNEQUAL_TEAMS);
    }
    List<SentCommand> acknowledged = runRandomActions(PLAY_ACTION_COUNT, this::createPlayCommand);
    fixture.runUntil(() ->
        observer.replica.isConnected()
            && observer.replica.match().status().phase() == MatchPhase.FINISHED);
    // The ack follows the commit of the result, which the crash then cannot undo.
    long endMoment = fixture.sendUntilAcknowledged(observer, new Command.Say("Good game")).moment();
    fixture.crashServer();
    fixture.runUntil(
        () -> fixture.getClients().stream().allMatch(client -> client.isUpToDate(endMoment)));

    replayCommands(model, acknowledged);
    model.stepTo(settings.generations());
    verifyBoardAndBanks(model, settings.generations());
    assertThat(observer.replica.match().status())
        .extracting(MatchStatus::startMoment, MatchStatus::endMoment)
        .containsExactly(startMoment, endMoment);
    verifyResult(model);
    teams.keySet().retainAll(model.getTeams().keySet());
  }

  private void playArena() {
    for (SimulatedClient player : players.subList(0, 3)) {
      fixture.sendUntilAcknowledged(player, new MatchCommand.JoinMatch(random.nextInt(3), null));
    }
    ReferenceMatch model = new ReferenceMatch(settings, Map.of());
    replayCommands(
        model,
        fixture.getSentCommands().stream()
            .filter(sent -> sent.command() instanceof MatchCommand.JoinMatch)
            .toList());
    replayCommands(model, runRandomActions(PLAY_ACTION_COUNT, this::createPlayCommand));
    // After a crash, every client has the bank that was stored.
    long committedMoment =
        fixture.sendUntilAcknowledged(observer, new Command.Say("Pause")).moment();
    fixture.crashServer();
    fixture.runUntil(() ->
        fixture.getClients().stream()
            .allMatch(client ->
                client.replica.isConnected() && client.replica.moment() >= committedMoment));
    model.stepTo(observer.replica.generation());
    verifyBoardAndBanks(model, observer.replica.generation());
  }

  /**
   * Returns the commands that were acknowledged, each player's in the order in which they were
   * sent.
   */
  private List<SentCommand> runRandomActions(
      int actionCount, Function<SimulatedClient, Command> commandFactory) {
    List<SentCommand> sent = new ArrayList<>();
    for (int i = 0; i < actionCount; i++) {
      SimulatedClient client = players.get(random.nextInt(players.size()));
      if (random.nextInt(5) == 0) {
        sent.add(fixture.sendCommand(client, commandFactory.apply(client)));
      } else {
        deliverOrInjectFault(client);
      }
    }
    server.setDiskWritable(true);
    fixture.runUntil(() -> sent.stream().allMatch(command -> command.response().isDone()));
    return sent.stream().filter(SentCommand::isAcknowledged).toList();
  }

  private void deliverOrInjectFault(SimulatedClient client) {
    int permille = random.nextInt(1_000);
    if (permille < 200) {
      client.connect();
      client.deliverToServer(random.nextInt(1, 6));
    } else if (permille < 350) {
      client.deliverToClient(random.nextInt(1, 12));
    } else if (permille < 500) {
      fixture.deliverMessages();
    } else if (permille < 900) {
      server.scheduler.runForSeconds(random.nextDouble(random.nextBoolean() ? 0.0005 : 0.12));
    } else if (permille < 925) {
      client.dropConnection();
    } else if (permille < 955) {
      client.deliverFromHalfOpenConnections(random.nextInt(1, 4));
    } else if (permille < 975) {
      server.scheduler.stallWorkers(
          random.nextBoolean() ? "store" : "tick", random.nextDouble(0.3));
    } else if (permille < 995) {
      server.setDiskWritable(random.nextInt(8) > 0);
    } else {
      fixture.crashServer();
      coverage.recordEvent(SimulationCoverage.CRASH);
    }
  }

  private Command createLobbyCommand(SimulatedClient client) {
    return players.indexOf(client) < 2 ? createPlacement(client) : createSeatCommand();
  }

  private Command createPlayCommand(SimulatedClient client) {
    if (client.equals(players.getLast())
        && random.nextInt(settings.mode() == MatchMode.ARENA ? 6 : 30) == 0) {
      return createSeatCommand();
    }
    return switch (random.nextInt(30)) {
      case 0 -> new Command.Undo();
      case 1 -> new Command.Stop();
      case 2 -> new Command.Clear();
      case 3 -> createPlacement(client).withGeneration(random.nextInt(settings.generations()));
      default -> createPlacement(client);
    };
  }

  private Command createSeatCommand() {
    return random.nextInt(4) == 0
        ? new MatchCommand.LeaveMatch()
        : new MatchCommand.JoinMatch(random.nextInt(3), null);
  }

  /** Aims at the edge of the player's reach, if the client knows its home. */
  private Command.Paste createPlacement(SimulatedClient client) {
    MatchView match = client.replica.match();
    Rect area =
        match == null
            ? VIEW_AREA
            : match
                .findOwnTeam()
                .map(team -> team.home().expand(settings.reach() + 4))
                .orElse(VIEW_AREA);
    MatchStamp stamp = random.nextBoolean() ? MatchStamp.GLIDER : MatchStamp.R_PENTOMINO;
    return new Command.Paste(
        area.x() + random.nextInt(area.width()),
        area.y() + random.nextInt(area.height()),
        stamp.getOrientations().get(random.nextInt(8)).cells(),
        null);
  }

  /** A change of seats follows the placement that produced its moment. */
  private void replayCommands(ReferenceMatch model, List<SentCommand> acknowledged) {
    for (SentCommand sent :
        acknowledged.stream()
            .sorted(
                Comparator.<SentCommand>comparingLong(sent -> sent.getAck().moment())
                    .thenComparing(sent -> sent.command() instanceof MatchCommand))
            .toList()) {
      model.stepTo(sent.getAck().generation());
      switch (sent.command()) {
        case Command.Paste paste when !paste.hasTiming() -> model.placeCells(sent.client(), paste);
        case MatchCommand.JoinMatch join -> model.joinTeam(sent.client(), join.team());
        case MatchCommand.LeaveMatch _ -> model.leaveTeam(sent.client());
        default -> throw new AssertionError(sent.command() + " was acknowledged during a match");
      }
    }
  }

  private void verifyBoardAndBanks(ReferenceMatch model, long generation) {
    assertThat(observer.replica.generation()).isEqualTo(generation);
    assertThat(observer.replica.cells(VIEW_AREA)).isEqualTo(model.copyCells());
    for (SimulatedClient player : players) {
      MatchBank bank = player.replica.match().bank();
      assertThat(bank == null ? null : bank.team()).isEqualTo(model.getTeams().get(player));
      if (bank != null) {
        assertThat(player.replica.localPlayer().colour()).isEqualTo(bank.team());
        assertThat(
                BankTerms.computeBalance(
                    bank.balance(), bank.refill(), bank.capacity(), generation - bank.generation()))
            .isCloseTo(model.getBalance(player), within(ReferenceMatch.TOLERANCE));
      }
    }
  }

  /** Every seat of the start counts the match once, but one that left early does not win. */
  private void verifyResult(ReferenceMatch model) {
    MatchView match = observer.replica.match();
    List<Integer> winners = model.findLeaders();
    assertThat(match.status().winners()).isEqualTo(winners);
    for (int team = 0; team < Player.COLOUR_COUNT; team++) {
      assertThat(match.score().cells().get(team)).isEqualTo(model.countCells(team));
    }
    teams.forEach((player, team) -> {
      String name = player.replica.localPlayer().name();
      matchCountsByName.merge(name, 1, Integer::sum);
      winCountsByName.merge(
          name, winners.equals(List.of(team)) && !model.hasLeftEarly(player) ? 1 : 0, Integer::sum);
    });
    assertThat(match.status().leaderboard())
        .hasSameSizeAs(matchCountsByName.keySet())
        .allSatisfy(standing -> {
          assertThat(standing.matches()).isEqualTo(matchCountsByName.get(standing.name()));
          assertThat(standing.wins()).isEqualTo(winCountsByName.get(standing.name()));
        });
    if (winners.size() == 1) {
      coverage.recordEvent(DECISIVE_ROUND);
    }
  }
}
