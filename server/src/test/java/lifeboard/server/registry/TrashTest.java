package lifeboard.server.registry;

import static lifeboard.server.board.BoardFixture.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.server.SimulatedServer;
import lifeboard.server.board.BoardFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrashTest {
  private final BoardFixture fixture = new BoardFixture();
  private final SimulatedServer server = fixture.server;
  private long deletedId;

  @BeforeEach
  void deleteBoard() {
    fixture.createBoard("garden");
    fixture.sendExpectingAck("garden", new Command.Toggle(1, 1));
    fixture.sendExpectingAck("garden", new Command.Toggle(2, 2));
    deletedId = server.registry.getBoardId("garden");
    server.await(server.registry.deleteBoard("garden"));
  }

  @Test
  void recoversBoardWithHistoryAfterRestart() {
    server.crashAndRestart();
    assertThrowsRefusal(ErrorCode.NO_BOARD, () -> server.registry.getBoardId("garden"));
    assertThat(server.await(server.registry.recoverBoard(deletedId, null))).isEqualTo("garden");
    server.crashAndRestart();
    assertThat(fixture.copyCells("garden", 1L)).isEqualTo(Cells.of(1, 1));
    assertThat(fixture.copyCells("garden", null).getPopulation()).isEqualTo(2);
  }

  @Test
  void recoveryNeedsAnotherNameIfOldOneIsTaken() {
    fixture.createBoard("garden");
    assertThrowsRefusal(
        ErrorCode.NAME_TAKEN, () -> server.await(server.registry.recoverBoard(deletedId, null)));
    server.await(server.registry.recoverBoard(deletedId, "old-garden"));
    assertThat(fixture.copyCells("old-garden", null).getPopulation()).isEqualTo(2);
    assertThat(fixture.copyCells("garden", null).getPopulation()).isZero();
  }

  @Test
  void purgesBoardAfterThirtyDays() {
    server.scheduler.skipSeconds((double) Duration.ofDays(30).minusHours(1).toSeconds());
    fixture.runForSeconds(20);
    assertThat(server.registry.listDeletedBoards(_ -> true).deleted())
        .extracting(DeletedBoardListResponse.Entry::id)
        .containsExactly(deletedId);
    server.scheduler.skipSeconds(3_600);
    fixture.runForSeconds(20);
    assertThat(server.registry.listDeletedBoards(_ -> true).deleted()).isEmpty();
    for (String table : List.of("edits", "snapshots", "receipts")) {
      assertThat(server.executeSql("SELECT count(*) FROM " + table + " WHERE board = " + deletedId))
          .as(table)
          .isZero();
    }
  }

  @Test
  void neverReusesIdOfPurgedBoard() {
    server.await(server.registry.purgeBoard(deletedId));
    fixture.runForSeconds(1);
    server.crashAndRestart();
    assertThat(server.await(server.registry.createBoard("garden", "Ada", 0)))
        .isGreaterThan(deletedId);
  }
}
