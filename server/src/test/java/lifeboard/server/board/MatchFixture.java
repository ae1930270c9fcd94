package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Feature;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;

/** Plays a match on the main board of a {@link BoardFixture}, with two connected editors. */
final class MatchFixture {
  /** Ten seconds long. A bank starts with 20 cells, and gains five a second. */
  static final MatchSettings ROUND =
      new MatchSettings(MatchMode.ROUND, 100, 10, 96, 10, 20, 50, 0.5);

  static final MatchSettings ARENA =
      new MatchSettings(MatchMode.ARENA, 100, 10, 96, 10, 20, 50, 0.5);
  static final Player RED = new Player(201, "Cy", 0, Role.EDITOR);
  static final Player BLUE = new Player(202, "Di", 1, Role.EDITOR);
  static final Cells BLOCK = Cells.createFilled(new Rect(0, 0, 2, 2));

  /** A connection, as far as a match sees it. */
  record Connection(BoardFixture.RecordingSink sink, Runnable unregister) {
    void close() {
      unregister.run();
      sink.subscriber.unsubscribe();
    }

    <M> M getLatest(Class<M> type) {
      return sink.getMessages(type).getLast();
    }
  }

  final BoardFixture board = new BoardFixture();
  Connection red;
  Connection blue;

  MatchFixture() {
    sendExpectingAck(
        BoardFixture.ADA, new Command.Govern(null, null, null, BoardPolicy.GuestAccess.EDITOR));
    connectPlayers();
  }

  Connection connect(Player player) {
    BoardFixture.RecordingSink sink = new BoardFixture.RecordingSink();
    sink.subscriber =
        board
            .openMainBoard()
            .getPublisher()
            .subscribe(
                player,
                EnumSet.allOf(Feature.class),
                task -> board.server.scheduler.schedule(task, Duration.ZERO),
                sink);
    sink.subscriber.subscribeToMatch(player.id());
    return new Connection(sink, board.createAuthorization(player).registerPlayer(() -> {}));
  }

  void crashAndReconnect() {
    board.server.crashAndRestart();
    connectPlayers();
  }

  /** Creates a match in which {@link #RED} has colour 0 and {@link #BLUE} has colour 1. */
  void seatPlayers(MatchSettings settings) {
    sendExpectingAck(BoardFixture.ADA, new MatchCommand.NewMatch(settings));
    sendExpectingAck(RED, new MatchCommand.JoinMatch(0, null));
    sendExpectingAck(BLUE, new MatchCommand.JoinMatch(1, null));
  }

  void startRound() {
    seatPlayers(ROUND);
    sendExpectingAck(BoardFixture.ADA, new MatchCommand.StartMatch());
    board.runForSeconds(3.01);
  }

  /** Plays a round that {@link #RED} wins by one block. */
  void playRound() {
    startRound();
    sendExpectingAck(RED, createBlockAtHome(0));
    board.runForSeconds(11);
  }

  /** The corner of a home is clear of its start pattern. */
  Command.Paste createBlockAtHome(int team) {
    Rect home = red.getLatest(MatchStatus.class).findTeam(team).orElseThrow().home();
    return new Command.Paste(home.x(), home.y(), BLOCK, null);
  }

  ServerMessage.Ack sendExpectingAck(Player player, Command command) {
    ServerMessage reply = board.send(player, command);
    assertThat(reply).isInstanceOf(ServerMessage.Ack.class);
    return (ServerMessage.Ack) reply;
  }

  /** Returns null if the command is acknowledged. */
  ErrorCode sendForErrorCode(Player player, Command command) {
    return board.send(player, command) instanceof ServerMessage.ErrorMessage error
        ? error.code()
        : null;
  }

  /** Waits until pending messages have been sent, which takes less than one generation. */
  <M> M getLatest(Class<M> type) {
    board.runForSeconds(0.02);
    return red.getLatest(type);
  }

  MatchStatus getStatus() {
    return getLatest(MatchStatus.class);
  }

  List<Long> listSeatIds() {
    return getStatus().seats().stream().map(MatchStatus.Seat::id).toList();
  }

  private void connectPlayers() {
    red = connect(RED);
    blue = connect(BLUE);
  }
}
