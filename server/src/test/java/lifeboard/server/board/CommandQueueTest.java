package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.BoardFixture.BEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void cacheHighestCommandIds() {
    fixture.send(ADA, new Command.Stop());
    fixture.send(BEN, new Command.Stop());
    fixture.replies.clear();
  }

  @Test
  void expensiveCommandDelaysOnlyItsOwnPlayer() {
    var _ = fixture.sendAsync(ADA, 10, new Command.Randomize(0.5, null, 1L));
    var _ = fixture.sendAsync(ADA, 11, new Command.Toggle(1, 1));
    var _ = fixture.sendAsync(BEN, 20, new Command.Toggle(1, 1));
    fixture.runForSeconds(1);

    assertThat(fixture.replies)
        .containsExactly(
            new ServerMessage.Ack(20, 0, 1),
            new ServerMessage.Ack(10, 0, 2),
            new ServerMessage.Ack(11, 0, 3));
  }

  @Test
  void resendOfWaitingCommandIsAppliedOnce() {
    Command fill = new Command.Randomize(0.5, null, 1L);
    var _ = fixture.sendAsync(ADA, 10, fill);
    var _ = fixture.sendAsync(ADA, 10, fill);
    fixture.runForSeconds(1);

    assertThat(fixture.replies)
        .containsExactly(new ServerMessage.Ack(10, 0, 1), new ServerMessage.Ack(10, 0, 1));
  }

  @Test
  void failedReplayUnblocksLaterCommands() {
    for (Command command : List.of(new Command.Restore(99), new Command.Locate(null, 99L))) {
      var failing = fixture.sendAsync(command);
      fixture.sendExpectingAck("main", new Command.Toggle(1, 1));

      assertThat(failing.getNow(null)).hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_VALUE);
    }
  }
}
