package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.InviteKeys;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;

/**
 * Runs a shared server under client churn, with Netty's leak detector at its paranoid level, and
 * prints its resource usage every minute.
 */
public final class ChurnSoakBenchmark {
  private static final int MAX_CLIENTS = 150;
  private static final int BOARD_SIZE = 512;

  private final Random random = new Random(1);
  private final Queue<LoadGenerator.SimulatedClient> clients = new ArrayDeque<>();
  private final LoadGenerator loadGenerator;
  private final BoardClient host;
  private Invite invite;
  private long lastId;

  private ChurnSoakBenchmark(LoadGenerator loadGenerator, BoardClient host) {
    this.loadGenerator = loadGenerator;
    this.host = host;
    invite = createInvite();
  }

  /** The argument is the duration in minutes (default 20). */
  public static void main(String[] args) throws IOException {
    try (ServerProcess server =
            new ServerProcess(
                List.of("--public-url", "http://localhost"),
                "-Xmx256m",
                "-Dio.netty.leakDetection.level=paranoid");
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      ChurnSoakBenchmark soak = new ChurnSoakBenchmark(loadGenerator, host);
      for (int minute = 1;
          minute <= (args.length == 0 ? 20 : Integer.parseInt(args[0]));
          minute++) {
        SoupBoards.fillAndStart(host, BOARD_SIZE, new Rate(10));
        long joinCount = 0;
        for (long startNanos = System.nanoTime();
            Timing.getSecondsSince(startNanos) < 60;
            joinCount++) {
          soak.runIteration();
        }
        soak.renewInvite();
        printResult(
            "Minute %2d, %d joins: heap %.1f MB, resident %d MB, %d threads, %d files, %d MB stored",
            minute,
            joinCount,
            (double) server.measureLiveHeapBytes() / 1e6,
            server.readProcStatus("VmRSS") >> 10,
            server.readProcStatus("Threads"),
            server.countOpenFiles(),
            server.getStoredBytes() >> 20);
      }
      List<String> errorLines =
          server.getLogLines().stream()
              .filter(line -> line.matches(".*(LEAK|WARN|ERROR|Exception).*"))
              .toList();
      printResult("%d leaks, warnings and errors in the log", errorLines.size());
      errorLines.forEach(System.out::println);
    }
  }

  private void runIteration() {
    BoardAddress address = host.getAddress().withKey(invite.key());
    clients.add(loadGenerator.connectClient(address, createRandomArea(256)).joined.join());
    if (clients.size() > MAX_CLIENTS) {
      clients.remove().closeAbruptly();
    }
    List<LoadGenerator.SimulatedClient> clientList = List.copyOf(clients);
    for (int messageIndex = 0; messageIndex < 20; messageIndex++) {
      sendRandomMessage(clientList.get(random.nextInt(clientList.size())));
    }
    switch (random.nextInt(40)) {
      case 0 -> clientList.get(random.nextInt(clientList.size())).stopReading();
      case 1 -> loadGenerator.connectClient(address.withKey(InviteKeys.generateKey()), Rect.EMPTY);
      case 2 -> host.download(createRandomArea(200), null, _ -> {}).join();
      case 3 -> host.uploadPaste(createRandomPaste(200), _ -> {}).join();
      case 4 -> {
        host.boards().copyBoard(Limits.MAIN_BOARD_NAME, null, "copy").join();
        loadGenerator.connectClient(address.withBoard("copy"), createRandomArea(64)).joined.join();
        host.boards().deleteBoard("copy").join();
      }
      default -> Timing.sleep(Duration.ofMillis(50));
    }
  }

  private void sendRandomMessage(LoadGenerator.SimulatedClient client) {
    switch (random.nextInt(20)) {
      case 0 -> client.send(new ClientMessage.View(createRandomArea(256), random.nextInt(3), 0));
      case 1 ->
          client.send(
              new ClientMessage.View(createRandomArea(64), 0, 1)
                  .withMoment(Math.max(0, host.getReplica().moment() - random.nextInt(200))));
      case 2 -> client.send("{\"type\":\"toggle\"");
      case 3 -> client.send(new ClientMessage.Request(++lastId, new Command.Say("Hello")));
      case 4 ->
          client.send(
              new ClientMessage.Request(
                  ++lastId, createRandomPaste(random.nextInt(10) == 0 ? 200 : 5)));
      case 5, 6 ->
          client.send(
              new ClientMessage.Request(
                  ++lastId,
                  new Command.Toggle(random.nextInt(BOARD_SIZE), random.nextInt(BOARD_SIZE))));
      default ->
          client.send(
              new ClientMessage.CursorPosition(
                  random.nextInt(BOARD_SIZE), random.nextInt(BOARD_SIZE)));
    }
  }

  /** Disconnects every client, so that each minute ends in the same state. */
  private void renewInvite() {
    host.inviter().revokeInvite(invite.id()).join();
    clients.forEach(LoadGenerator.SimulatedClient::closeAbruptly);
    clients.clear();
    invite = createInvite();
    Timing.sleep(Duration.ofSeconds(3));
  }

  private Invite createInvite() {
    return host.inviter().createServerInvite(Role.EDITOR, "").join();
  }

  private Command.Paste createRandomPaste(int side) {
    return new Command.Paste(
        Soup.generateCells(createRandomArea(side), SoupBoards.DENSITY, random.nextLong()),
        Command.Paste.Mode.ADD);
  }

  private Rect createRandomArea(int side) {
    return new Rect(
        random.nextInt(BOARD_SIZE - side), random.nextInt(BOARD_SIZE - side), side, side);
  }
}
