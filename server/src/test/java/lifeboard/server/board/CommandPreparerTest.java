package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.BoardFixture.BEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Changes the board while a command waits for a historical board. */
class CommandPreparerTest {
  private static final Cells BLINKER = Rle.parse("3o!").cells().translate(5, 5);

  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void editAndStep() {
    fixture.send(BEN, new Command.Stop());
    fixture.send(ADA, new Command.Paste(BLINKER, Command.Paste.Mode.ADD));
    fixture.send(ADA, new Command.Next(1L));
  }

  @Test
  void resetStopsBoardWhileWaitingForHistory() {
    fixture.send(new Command.Go());
    var reset = sendWhileHistoryIsStalled(new Command.Reset());

    assertThat(reset).isNotDone();
    assertThat(fixture.getMainRecord().running()).isFalse();
  }

  @Test
  void resetReloadsHistoryIfLastEditChangedWhileWaiting() {
    var reset = sendWhileHistoryIsStalled(new Command.Reset());
    fixture.send(BEN, new Command.Toggle(20, 20));
    Cells expected = fixture.getCells();
    fixture.send(BEN, new Command.Next(1L));
    assertThat(reset).isNotDone();

    assertThat(fixture.server.await(reset)).isInstanceOf(ServerMessage.Ack.class);
    assertThat(fixture.getCells()).isEqualTo(expected);
  }

  @Test
  void rejectsUndoOfClearIfAnotherPlayerEditedWhileWaiting() {
    fixture.send(ADA, new Command.Clear());
    var undo = sendWhileHistoryIsStalled(new Command.Undo());
    fixture.send(BEN, new Command.Toggle(20, 20));
    assertThat(undo).isNotDone();

    assertThat(fixture.server.await(undo))
        .hasFieldOrPropertyWithValue("code", ErrorCode.NOTHING_TO_UNDO);
    assertThat(fixture.getCells()).isEqualTo(Cells.of(20, 20));
  }

  @Test
  void rejectsDuplicateBookmarkNameWithoutReplay() {
    fixture.send(new Command.Bookmark("start", null));
    var duplicate = sendWhileHistoryIsStalled(new Command.Bookmark("start", 1L));

    assertThat(duplicate.getNow(null)).hasFieldOrPropertyWithValue("code", ErrorCode.NAME_TAKEN);
  }

  private CompletableFuture<ServerMessage> sendWhileHistoryIsStalled(Command command) {
    fixture.server.scheduler.stallWorkers("history", 5);
    CompletableFuture<ServerMessage> reply = fixture.sendAsync(command);
    fixture.runForSeconds(0.1);
    return reply;
  }
}
