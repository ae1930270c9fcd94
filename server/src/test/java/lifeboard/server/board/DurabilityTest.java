package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.Snapshot;
import org.junit.jupiter.api.Test;

class DurabilityTest {
  private final BoardFixture fixture = new BoardFixture();

  @Test
  void recoversRunningBoardAfterCrash() {
    Pattern loaded =
        Rle.parse(
            "#N Glider\n#O Richard Guy\n#C One\n#C Two\nx = 3, y = 3, rule = B36/S23:T70,90\nbo$2bo$3o!");
    fixture.send(new Command.Load(loaded));
    fixture.send(new Command.Note(1, 2, "a'; DROP TABLE notes"));
    fixture.send(new Command.Bookmark("start", null));
    fixture.send(new Command.Keep(true));
    fixture.send(new Command.Speed(new Rate(100)));
    fixture.send(new Command.Go());
    fixture.runForSeconds(10.3);
    long generationBeforeCrash = fixture.getGeneration();
    List<ServerMessage.BoardMetadata> about =
        fixture.subscribe(Rect.EMPTY).getMessages(ServerMessage.BoardMetadata.class);

    fixture.server.crashAndRestart();
    assertThat(fixture.server.executeSql("SELECT generation FROM boards"))
        .isBetween(generationBeforeCrash - 100, generationBeforeCrash + 10);
    fixture.runForSeconds(5);
    assertThat(fixture.getGeneration()).isGreaterThan(generationBeforeCrash + 350);
    assertThat(fixture.subscribe(Rect.EMPTY).getMessages(ServerMessage.BoardMetadata.class))
        .isEqualTo(about);
    assertThat(fixture.copySnapshotAt(1L).pattern()).isEqualTo(loaded);
  }

  @Test
  void cleanShutdownLosesNoGeneration() {
    fixture.send(new Command.Speed(Rate.MAX));
    fixture.send(new Command.Go());
    fixture.runForSeconds(0.3);
    BoardFixture.RecordingSink sink = fixture.subscribe(Rect.EMPTY);
    fixture.server.await(fixture.server.registry.close());
    assertThat(fixture.server.executeSql("SELECT generation FROM boards"))
        .isGreaterThanOrEqualTo(sink.getDiffs().get(sink.getDiffs().size() - 1).generation());
  }

  @Test
  void withholdsAckWhileDiskIsFull() {
    fixture.send(new Command.Configure(500, 500, null, null, null));
    fixture.send(new Command.Speed(new Rate(10)));
    fixture.send(new Command.Go());
    BoardFixture.RecordingSink sink = fixture.subscribe(Rect.EMPTY);
    fixture.server.executeSql("PRAGMA max_page_count = 1");
    var fill = fixture.sendAsync(new Command.Randomize(0.5, null, 1L));
    fixture.runForSeconds(0.2);
    long pausedGeneration = fixture.getGeneration();
    fixture.runForSeconds(3);
    assertThat(fill).isNotDone();
    assertThat(fixture.getGeneration()).isEqualTo(pausedGeneration);
    assertThat(sink.getMessages(ServerMessage.Status.class))
        .last()
        .extracting(ServerMessage.Status::pausedBecause)
        .asString()
        .endsWith("disk is full");
    fixture.assertRejected(BoardFixture.BEN, new Command.Toggle(1, 1), ErrorCode.STORAGE);

    fixture.server.executeSql("PRAGMA max_page_count = 1000000");
    fixture.runForSeconds(1);
    assertThat(fill.getNow(null)).isInstanceOf(ServerMessage.Ack.class);
    assertThat(fixture.getGeneration()).isGreaterThan(pausedGeneration);
    assertThat(fixture.getStatus().pausedBecause()).isNull();
  }

  @Test
  void resendGetsOriginalReplyAfterCrash() {
    ServerMessage first =
        fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 5, new Command.Toggle(1, 1)));
    ServerMessage rejected =
        fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 6, new Command.Toggle(99, 1)));
    fixture.server.crashAndRestart();
    assertThat(
            fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 5, new Command.Toggle(1, 1))))
        .isEqualTo(first);
    assertThat(
            fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 6, new Command.Toggle(99, 1))))
        .isEqualTo(rejected);
    assertThat(fixture.getCells()).isEqualTo(Cells.of(1, 1));
  }

  @Test
  void rejectsResendWhoseReceiptHasExpired() {
    fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 5, new Command.Toggle(1, 1)));
    fixture.server.await(
        fixture.sendAsync(
            BoardFixture.ADA, 6 + Journal.MAX_RECEIPTS_PER_PLAYER, new Command.Stop()));
    assertThat(
            fixture.server.await(fixture.sendAsync(BoardFixture.ADA, 5, new Command.Toggle(1, 1))))
        .isInstanceOfSatisfying(
            ServerMessage.ErrorMessage.class,
            failure -> assertThat(failure.code()).isEqualTo(ErrorCode.EXPIRED));
    assertThat(fixture.getCells()).isEqualTo(Cells.of(1, 1));
  }

  @Test
  void resentNextDoesNotStepAgainAfterCrash() {
    fillBoard(1_500);
    var next = fixture.sendAsync(BoardFixture.BEN, 1, new Command.Next(1_000_000_000L));
    fixture.runForSeconds(0.002);
    assertThat(next).isNotDone();
    long editGeneration = ((ServerMessage.Ack) fixture.send(new Command.Toggle(1, 1))).generation();
    fixture.server.crashAndRestart();
    var resent =
        (ServerMessage.Ack)
            fixture.server.await(
                fixture.sendAsync(BoardFixture.BEN, 1, new Command.Next(1_000_000_000L)));
    assertThat(resent.generation())
        .isEqualTo(fixture.getGeneration())
        .isGreaterThanOrEqualTo(editGeneration);
  }

  @Test
  void replayedMomentsEqualLiveSnapshots() {
    fillBoard(1_200);
    fixture.send(new Command.Speed(new Rate(300)));
    fixture.send(new Command.Go());
    List<Snapshot> liveSnapshots = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      fixture.runForSeconds(0.7);
      fixture.send(
          i == 8
              ? Command.Alter.of(new Rect(0, 0, 1_100, 1_100), Command.Alter.Op.FLIP_X)
              : new Command.Toggle(i, i));
      liveSnapshots.add(fixture.copySnapshotAt(null));
    }
    fixture.send(new Command.Stop());
    fixture.runForSeconds(1);
    assertThat(fixture.server.executeSql("SELECT count(*) FROM snapshots WHERE NOT of_edit"))
        .isPositive();
    fixture.server.crashAndRestart();
    Collections.shuffle(liveSnapshots, new Random(1));
    liveSnapshots.forEach(
        live -> assertThat(fixture.copySnapshotAt(live.moment())).isEqualTo(live));
  }

  @Test
  void trimsOldestHistoryExceptBookmarks() {
    fixture.send(new Command.Toggle(1, 1));
    fixture.send(new Command.Toggle(2, 2));
    fixture.send(new Command.Bookmark("kept", 1L));
    fixture.send(new Command.Configure(4_096, 4_096, null, null, null));
    for (int i = 0; i < 125; i++) {
      fixture.send(new Command.Randomize(0.5, null, 1L));
    }
    fixture.runForSeconds(1);

    assertThat(fixture.server.executeSql("SELECT sum(length(cells)) >> 20 FROM pieces"))
        .isBetween(250L, 260L);
    assertThat(fixture.server.executeSql("SELECT count(DISTINCT snapshot) FROM pieces"))
        .isEqualTo(fixture.server.executeSql("SELECT count(*) FROM snapshots"));
    fixture.assertRejected(BoardFixture.ADA, new Command.Restore(2), ErrorCode.FORGOTTEN);
    Timeline timeline =
        ((ServerMessage.Ack) fixture.send(new Command.History(null, null))).timeline();
    assertThat(timeline.marks().getFirst().moment()).isEqualTo(timeline.start());
    assertThat(fixture.server.executeSql("SELECT min(moment) FROM edits"))
        .isEqualTo(timeline.start());
    assertThat(fixture.server.executeSql("SELECT min(moment) FROM edit_records"))
        .isEqualTo(timeline.start());
    fixture.send(new Command.Restore(1));
    assertThat(fixture.getCells()).isEqualTo(Cells.of(1, 1));
  }

  @Test
  void timelineOfManyEditsIsSampled() {
    for (int i = 0; i < 2_000; i++) {
      fixture.send(new Command.Clear());
    }
    assertThat(
            ((ServerMessage.Ack) fixture.send(new Command.History(null, null))).timeline().marks())
        .hasSizeBetween(400, 600);
  }

  @Test
  void loadStartsAtGenerationOfPattern() {
    fixture.send(new Command.Load(Rle.parse("#CXRLE Pos=0,0 Gen=500\nx = 3, y = 1\n3o!")));
    fixture.send(new Command.Next(2L));
    fixture.server.crashAndRestart();
    assertThat(fixture.copySnapshotAt(null).pattern().generation()).isEqualTo(502);
  }

  private void fillBoard(int side) {
    fixture.send(new Command.Configure(new Geometry(side, side, Edges.WRAP), null, false));
    fixture.send(new Command.Randomize(0.4, null, 1L));
  }
}
