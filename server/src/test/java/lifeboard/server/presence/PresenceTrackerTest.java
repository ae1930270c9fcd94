package lifeboard.server.presence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.board.BoardFixture;
import org.junit.jupiter.api.Test;

class PresenceTrackerTest {
  private final BoardFixture fixture = new BoardFixture();

  @Test
  void newSubscriberGetsFullPresence() {
    Player early = fixture.subscribe(Rect.EMPTY).subscriber.getPlayer();
    fixture
        .openMainBoard()
        .getPublisher()
        .getPresence()
        .updateCursor(early.id(), new ClientMessage.CursorPosition(3, 4));
    fixture.send(new Command.Say("<b>hello"));
    for (int i = 1; i < 100; i++) {
      fixture.send(new Command.Speed(new Rate(i)));
    }
    fixture.runForSeconds(0.1);
    Presence first = fixture.subscribe(Rect.EMPTY).getMessages(Presence.class).get(0);
    assertThat(first.reset()).isTrue();
    assertThat(first.cursors()).containsExactly(new Presence.Cursor(early.id(), 3, 4));
    assertThat(first.news()).extracting(Presence.ActivityEvent::text).contains("<b>hello");
  }

  @Test
  void sendsLatestCursorOfEveryPlayerInBoundedBatches() {
    List<BoardFixture.RecordingSink> sinks =
        Stream.generate(() -> fixture.subscribe(Rect.EMPTY)).limit(120).toList();
    fixture.runForSeconds(1);
    sinks.get(0).messages.clear();
    for (int x = 0; x < 50; x++) {
      for (BoardFixture.RecordingSink sink : sinks) {
        fixture
            .openMainBoard()
            .getPublisher()
            .getPresence()
            .updateCursor(sink.subscriber.getPlayer().id(), new ClientMessage.CursorPosition(x, 0));
      }
    }
    fixture.runForSeconds(1);
    List<Presence> batches = sinks.get(0).getMessages(Presence.class);
    assertThat(batches).hasSize(3);
    assertThat(batches.stream().flatMap(batch -> batch.cursors().stream()))
        .hasSize(120)
        .allMatch(cursor -> cursor.x() == 49);
  }

  @Test
  void highlightsWidelySpreadEditAsOutline() {
    fixture.subscribe(Rect.EMPTY);
    BoardFixture.RecordingSink other = fixture.subscribe(Rect.EMPTY);
    fixture.send(new Command.Configure(Geometry.UNBOUNDED, null, false));
    fixture.send(new Command.Toggle(-600_000_000, 0));

    assertThat(fixture.send(Command.Alter.move(new Rect(-600_000_000, 0, 1, 1), 1_200_000_000, 0)))
        .isInstanceOf(ServerMessage.Ack.class);

    fixture.runForSeconds(0.1);
    assertThat(other.getMessages(Presence.class).stream().flatMap(batch -> batch.glows().stream()))
        .contains(
            new Presence.CellPreview(
                BoardFixture.ADA.id(), new Rect(-600_000_000, 0, 1_200_000_001, 1), null));
    fixture.send(new Command.Undo());
    assertThat(fixture.getCells()).isEqualTo(Cells.of(-600_000_000, 0));
  }

  @Test
  void emptyDraftsDoNotEvictDraft() {
    PresenceTracker presence = fixture.openMainBoard().getPublisher().getPresence();
    Player drafter = fixture.subscribe(Rect.EMPTY).subscriber.getPlayer();
    presence.updateDraft(
        drafter.id(), new ClientMessage.Draft(new Rect(5, 5, 3, 3), Cells.of(2, 2)), Rule.CONWAY);
    for (int i = 0; i < 40; i++) {
      presence.updateDraft(
          fixture.subscribe(Rect.EMPTY).subscriber.getPlayer().id(),
          ClientMessage.Draft.of(Cells.EMPTY),
          Rule.CONWAY);
    }

    BoardFixture.RecordingSink lateJoiner = fixture.subscribe(Rect.EMPTY);

    assertThat(lateJoiner.getMessages(Presence.class).get(0).drafts())
        .extracting(Presence.CellPreview::toBoardCells)
        .containsExactly(Cells.of(7, 7));
    lateJoiner.messages.clear();
    presence.updateDraft(drafter.id(), ClientMessage.Draft.of(Cells.EMPTY), Rule.CONWAY);
    fixture.runForSeconds(0.2);
    assertThat(
            lateJoiner.getMessages(Presence.class).stream()
                .flatMap(batch -> batch.drafts().stream()))
        .containsExactly(new Presence.CellPreview(drafter.id(), Rect.EMPTY, null));
  }
}
