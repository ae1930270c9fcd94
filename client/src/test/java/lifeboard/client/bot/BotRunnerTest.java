package lifeboard.client.bot;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.MatchView;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Refusal;
import lifeboard.server.Server;
import lifeboard.server.ServerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BotRunnerTest {
  /** A bot's pace is in seconds, so the round must last several of them. */
  private static final MatchSettings SHORT_ROUND =
      new MatchSettings(MatchMode.ROUND, 400, 50, 80, 10, 20, 50, 0.15);

  private static final MatchSettings ARENA =
      new MatchSettings(MatchMode.ARENA, 400, 50, 80, 10, 0, 50, 0.15);

  @TempDir Path dataDirectory;
  private final List<BoardClient> clients = new ArrayList<>();
  private final List<BotRunner> runners = new ArrayList<>();
  private Server server;
  private BoardAddress address;
  private BotLink host;

  @BeforeEach
  void startServer() throws IOException {
    server = startServerOn(0);
    address = BoardAddress.parse(server.getOwnerAddress());
    host = BotLink.join(address, "Host");
  }

  @AfterEach
  void stopServer() {
    runners.forEach(BotRunner::close);
    clients.forEach(BoardClient::close);
    host.close();
    server.close();
  }

  @Test
  void botsPlayWholeRoundAndAcceptRematch() {
    host.send(new MatchCommand.NewMatch(SHORT_ROUND));
    startBot(BotStrength.STRONG.createStrategy(), 2);
    startBot(BotStrength.WEAK.createStrategy(), 5);

    MatchView result =
        waitForMatch(match ->
            match.status().phase() == MatchPhase.FINISHED
                && match.score().generation() == SHORT_ROUND.generations());
    assertThat(result.status().seats()).hasSize(2).allMatch(MatchStatus.Seat::bot);
    // A moment is a generation or a placement.
    assertThat(
            requireNonNull(result.status().endMoment())
                - requireNonNull(result.status().startMoment()))
        .isGreaterThan(SHORT_ROUND.generations());

    host.send(new MatchCommand.Rematch());
    MatchView rematch = waitForMatch(match -> match.status().phase() == MatchPhase.COUNTDOWN);
    assertThat(rematch.status().teams()).extracting(MatchStatus.Team::colour).containsExactly(2, 5);
  }

  @Test
  void joinsArenaThatIsCreatedLater() {
    startBot(BotStrength.STRONG.createStrategy(), 3);
    host.send(new MatchCommand.NewMatch(ARENA));

    assertThat(waitForMatch(match -> match.score().cells().get(3) > 0).status().seats())
        .extracting(MatchStatus.Seat::team)
        .containsExactly(3);
  }

  @Test
  void keepsSeatAndPlaysAfterServerRestart() throws IOException {
    host.send(new MatchCommand.NewMatch(ARENA));
    startBot(BotStrength.STRONG.createStrategy(), 3);
    long seatId =
        waitForMatch(match -> !match.status().seats().isEmpty()).status().seats().getFirst().id();
    host.close();
    server.close();
    server = startServerOn(address.port());
    address = BoardAddress.parse(server.getOwnerAddress());
    host = BotLink.join(address, "Host");
    long editCount = host.replica().moment() - host.replica().generation();

    host.await(replica -> replica.moment() - replica.generation() > editCount);
    assertThat(waitForMatch(_ -> true).status().seats())
        .extracting(MatchStatus.Seat::id)
        .containsExactly(seatId);
  }

  @Test
  void closeStopsThreadButKeepsSeat() {
    host.send(new MatchCommand.NewMatch(SHORT_ROUND));
    BotRunner runner = startBot(BotStrength.WEAK.createStrategy(), 1);
    waitForMatch(match -> match.status().seats().stream().anyMatch(MatchStatus.Seat::ready));
    runner.close();
    runner.whenStopped().join();

    assertThat(waitForMatch(_ -> true).status().seats())
        .singleElement()
        .matches(MatchStatus.Seat::connected);
  }

  @Test
  void failsIfBoardDoesNotExist() {
    address = address.withBoard("missing");
    BotRunner runner = startBot(BotStrength.WEAK.createStrategy(), 1);

    assertThatThrownBy(() -> BotLink.awaitResult(runner.whenStopped()))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.NO_BOARD));
  }

  private Server startServerOn(int port) throws IOException {
    return Server.start(
        new ServerOptions("127.0.0.1", port, dataDirectory, ServerOptions.Deployment.WINDOW));
  }

  private BotRunner startBot(BotStrategy strategy, int team) {
    clients.add(BoardClient.open(address, "Bot " + team));
    runners.add(BotRunner.start(clients.getLast(), strategy, team, team));
    return runners.getLast();
  }

  private MatchView waitForMatch(Predicate<MatchView> condition) {
    return requireNonNull(
        host.await(replica -> replica.match() != null && condition.test(replica.match())).match());
  }
}
