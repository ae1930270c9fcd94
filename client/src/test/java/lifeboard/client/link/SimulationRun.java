package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.ClientPrincipal;

/** One seed of {@link SimulationTest}: random commands, views and faults, and then the checks. */
final class SimulationRun {
  private static final int ACTION_COUNT = 200;
  private static final long CHECKPOINT_GENERATION_COUNT = 1_500;
  private static final Rect UNBOUNDED_ACTIVE_AREA = new Rect(-64, -64, 200, 200);
  private static final BoardPolicy INITIAL_POLICY =
      new BoardPolicy(BoardPolicy.Lock.NONE, 0, false, BoardPolicy.GuestAccess.EDITOR);

  private final SimulatedServer server;
  private final Random random;
  private final SimulationScenario scenario;
  private final SimulationCoverage coverage;
  private final SimulatedBoard board;
  private final Rect activeArea;
  private final SimulationFixture fixture;
  private final RandomCommandGenerator generator;
  private final long boardId;

  /** Sets up the board, views all of it, and takes no random action. */
  private final SimulatedClient observer;

  /** The only client that changes the policy later, so that the order of the changes is known. */
  private final SimulatedClient moderator;

  /** The only client that is not a host. */
  private final SimulatedClient editor;

  private final List<SimulatedClient> players;
  private int renameCount;

  SimulationRun(
      SimulatedServer server,
      Random random,
      SimulationScenario scenario,
      List<SimulatedBoard> boards,
      SimulationCoverage coverage) {
    this.server = server;
    this.random = random;
    this.scenario = scenario;
    this.coverage = coverage;
    board = boards.get(random.nextInt(boards.size()));
    Geometry geometry = board.geometry();
    activeArea =
        geometry.isBounded()
            ? new Rect(0, 0, geometry.width(), geometry.height())
            : UNBOUNDED_ACTIVE_AREA;
    fixture = new SimulationFixture(server, board.createView(activeArea, 0));
    generator = new RandomCommandGenerator(random, scenario, board, activeArea, fixture);
    boardId = server.await(server.registry.createBoard(SimulatedClient.BOARD_NAME, "a", 0));
    ClientPrincipal owner = ClientPrincipal.ofOwner("here");
    observer = fixture.addClient("o", owner);
    fixture.sendUntilAcknowledged(
        observer, new Command.Configure(geometry, board.getInitialRule(), false));
    // The new board was 2-D, and so may have refused the view.
    observer.setView(board.createView(activeArea, 0));
    fixture.sendUntilAcknowledged(
        observer, Command.Govern.ofDifference(BoardPolicy.DEFAULT, INITIAL_POLICY));
    moderator = fixture.addClient("m", owner);
    editor = fixture.addClient("e", new ClientPrincipal(null, "elsewhere"));
    players = List.of(moderator, editor, fixture.addClient(SimulatedClient.TWO_STATE_NAME, owner));
  }

  void runAndVerify() {
    if (scenario == SimulationScenario.RUNNING_SOUP) {
      fixture.sendUntilAcknowledged(
          observer, board.addSlice(new Command.Randomize(0.35, activeArea, random.nextLong())));
      fixture.sendUntilAcknowledged(observer, new Command.Speed(new Rate(30)));
      fixture.sendUntilAcknowledged(observer, new Command.Go());
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
      performRandomAction(players.get(random.nextInt(players.size())));
      if (scenario == SimulationScenario.RUNNING_SOUP) {
        performSoupAction();
      }
    }
    server.setDiskWritable(true);
    finishPendingCommands();
    Ack preview = amendWithoutFaults();
    long lastMoment = fixture.sendUntilAcknowledged(observer, new Command.Stop()).moment();
    fixture.runUntil(() -> fixture.getClients().stream().allMatch(c -> c.isUpToDate(lastMoment)));

    SimulationVerifier verifier = new SimulationVerifier(fixture, board, scenario, coverage);
    verifier.verifyCommands(editor, lastMoment);
    verifier.verifyLiveFrames();
    verifier.verifyHistoryViews(observer, board.createView(activeArea, 1), lastMoment, random);
    verifier.verifyPreview(preview);
    verifier.verifyColourCounts(moderator, lastMoment);
    verifier.verifyScheduledPastes();
    verifier.verifyFinalPolicy();
    fixture.getSentCommands().forEach(coverage::recordResponse);
    fixture.getClients().forEach(client -> coverage.recordResends(client.getResendCount()));
  }

  /** Cancels the pastes that still wait for their generation or for {@code release}. */
  private void finishPendingCommands() {
    fixture.runUntil(() -> {
      if (!observer.session.hasPendingCommands() && !observer.replica.scheduledEdits().isEmpty()) {
        fixture.sendCommand(
            observer, new Command.Cancel(observer.replica.scheduledEdits().getFirst().id()));
      }
      return fixture.getSentCommands().stream().allMatch(sent -> sent.response().isDone());
    });
  }

  /**
   * Sends one amendment of each kind to a running board. Unlike the random ones, none may be
   * refused. Returns the ack of a preview, which the board's next moment carries out.
   */
  private Ack amendWithoutFaults() {
    fixture.sendUntilAcknowledged(
        moderator, new Command.Govern(BoardPolicy.Lock.NONE, 0, null, null));
    fixture.sendUntilAcknowledged(observer, new Command.Go());
    Cells block = Cells.createFilled(new Rect(activeArea.x(), activeArea.y(), 3, 2));
    Command.Paste paste =
        (Command.Paste) board.addSlice(new Command.Paste(block, Command.Paste.Mode.XOR));
    Ack pasted = fixture.sendUntilAcknowledged(editor, paste);
    if (random.nextInt(4) == 0) {
      fixture.crashServer();
    }
    fixture.runUntil(() -> editor.replica.moment() > pasted.moment() + 2);
    fixture.sendUntilAcknowledged(editor, new Command.Undo());
    fixture.sendUntilAcknowledged(editor, new Command.Redo());
    fixture.sendUntilAcknowledged(editor, paste.withGeneration(pasted.generation() + 1));
    fixture.sendUntilAcknowledged(observer, new Command.Stop());
    var preview = new Command.PreviewRevert(editor.getPlayerId(), null, null);
    Ack previewAck = fixture.sendUntilAcknowledged(moderator, preview);
    fixture.sendUntilAcknowledged(moderator, preview.toRevert());
    fixture.sendUntilAcknowledged(observer, new Command.Go());
    fixture.sendUntilAcknowledged(moderator, new Command.Undo());
    return previewAck;
  }

  private void performRandomAction(SimulatedClient client) {
    int percentile = random.nextInt(100);
    if (percentile < 26) {
      sendRandomCommand(client);
    } else if (percentile < 28) {
      client.setView(generator.createView());
    } else if (percentile < 48) {
      client.connect();
      client.deliverToServer(random.nextInt(1, 6));
    } else if (percentile < 62) {
      client.deliverToClient(random.nextInt(1, 12));
    } else if (percentile < 64) {
      client.dropConnection();
      renameBoard();
    } else if (percentile < 65) {
      deleteAndRecoverBoard();
    } else if (percentile < 88) {
      server.scheduler.runForSeconds(random.nextDouble(random.nextBoolean() ? 0.0005 : 0.15));
    } else if (percentile < 90) {
      client.dropConnection();
    } else if (percentile < 93) {
      client.deliverFromHalfOpenConnections(random.nextInt(1, 4));
    } else if (percentile < 96) {
      server.scheduler.stallWorkers(
          List.of("store", "history", "tick").get(random.nextInt(3)), random.nextDouble(0.3));
    } else if (percentile < 99) {
      // A board does not step while the disk fails.
      server.setDiskWritable(random.nextInt(scenario == SimulationScenario.SPARSE ? 3 : 10) > 0);
    } else {
      fixture.crashServer();
      coverage.recordEvent(SimulationCoverage.CRASH);
    }
  }

  private void performSoupAction() {
    int permille = random.nextInt(1_000);
    if (permille < 250) {
      // Clients that are mostly up to date can name recent generations and scheduled pastes.
      fixture.deliverMessages();
    } else if (permille < 300) {
      // The board steps and is edited during a replay, which then has to catch up.
      server.scheduler.stallWorkers("history", random.nextDouble(0.2));
    } else if (permille == 300 && board.getInitialRule().equals(Rule.CONWAY)) {
      // Enough stepping for a checkpoint, which a later amendment can invalidate. Other
      // rules cost more per generation, and the reference model replays them after each edit.
      server.setDiskWritable(true);
      fixture.sendUntilAcknowledged(observer, new Command.Next(CHECKPOINT_GENERATION_COUNT));
      fixture.sendUntilAcknowledged(observer, new Command.Go());
    }
  }

  private void sendRandomCommand(SimulatedClient client) {
    fixture.sendCommand(
        client,
        client.equals(moderator) && random.nextInt(5) == 0
            ? generator.createGovern()
            : generator.createCommand(client));
  }

  /**
   * Also tries to create a board with the original name. Either may be refused or lost in a crash.
   */
  private void renameBoard() {
    var _ =
        server.registry.renameBoard(
            server.registry.findBoardName(boardId), "renamed-" + ++renameCount);
    var _ = server.registry.createBoard(SimulatedClient.BOARD_NAME, "a", 0);
  }

  /**
   * Disconnects the clients first: one that learns of the deletion fails its unanswered commands,
   * and the reference model could not tell which of those were applied.
   */
  private void deleteAndRecoverBoard() {
    fixture.getClients().forEach(SimulatedClient::dropConnection);
    server.setDiskWritable(true);
    retryUntilSuccess(() -> server.registry.deleteBoard(server.registry.findBoardName(boardId)));
    fixture
        .getClients()
        .forEach(client -> client.deliverFromHalfOpenConnections(random.nextInt(3)));
    retryUntilSuccess(() -> server.registry.recoverBoard(boardId, "renamed-" + ++renameCount));
  }

  /** A request is refused during a rename, and until a disk error has been cleared. */
  private void retryUntilSuccess(Supplier<CompletableFuture<?>> request) {
    CompletableFuture<?> result = request.get();
    for (int attempt = 1; result.state() != Future.State.SUCCESS; attempt++) {
      assertThat(attempt).as("attempts").isLessThan(200);
      server.scheduler.runForSeconds(0.005 * attempt);
      if (result.isCompletedExceptionally()) {
        result = request.get();
      }
    }
  }
}
