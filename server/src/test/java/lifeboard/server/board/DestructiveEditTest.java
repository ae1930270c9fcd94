package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Timeline;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DestructiveEditTest {
  private static final Rect AREA = new Rect(2, 2, 10, 10);
  private static final Cells SQUARE = Cells.createFilled(AREA);
  private static final Command CLEAR_AREA = Command.Alter.of(AREA, Command.Alter.Op.CLEAR);

  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void addSquare() {
    fixture.send(new Command.Paste(SQUARE, Command.Paste.Mode.ADD));
  }

  static Stream<Arguments> listDestructiveEdits() {
    return Stream.of(
        Arguments.of(CLEAR_AREA, ActivityType.CLEAR),
        Arguments.of(Command.Alter.of(AREA, Command.Alter.Op.INVERT), ActivityType.CLEAR),
        Arguments.of(
            Command.Alter.of(new Rect(0, 0, 3, 3), Command.Alter.Op.CLEAR_OUTSIDE),
            ActivityType.CLEAR),
        Arguments.of(new Command.Paste(SQUARE, Command.Paste.Mode.ERASE), ActivityType.CLEAR),
        Arguments.of(Command.Alter.random(AREA, 0.5), ActivityType.RANDOM),
        Arguments.of(
            new Command.Paste(Cells.of(0, 0).union(Cells.of(20, 20)), Command.Paste.Mode.REPLACE),
            ActivityType.LOAD));
  }

  @ParameterizedTest
  @MethodSource("listDestructiveEdits")
  void isFlaggedOnTimeline(Command edit, ActivityType expected) {
    fixture.send(edit);
    assertThat(fetchMarks().getLast().act()).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("listDestructiveEdits")
  void isLogged(Command edit, ActivityType expected) {
    BoardFixture.RecordingSink sink = fixture.subscribe(AREA);
    fixture.send(edit);
    fixture.runForSeconds(1);
    assertThat(
            sink.getMessages(Presence.class).stream()
                .flatMap(presence -> presence.news().stream())
                .map(Presence.ActivityEvent::act))
        .containsOnlyOnce(expected);
  }

  @Test
  void clearOfHalfTheCellsIsOrdinaryEdit() {
    fixture.send(Command.Alter.of(new Rect(2, 2, 5, 10), Command.Alter.Op.CLEAR));
    assertThat(fetchMarks().getLast().act()).isEqualTo(ActivityType.EDIT);
  }

  @Test
  void undoKeepsLaterEditOfOtherPlayer() {
    fixture.send(CLEAR_AREA);
    fixture.send(BoardFixture.BEN, new Command.Toggle(30, 20));
    fixture.send(new Command.Undo());
    assertThat(fixture.getCells()).isEqualTo(SQUARE.union(Cells.of(30, 20)));
  }

  @Test
  void flagIsAmongSampledMarks() {
    fixture.send(CLEAR_AREA);
    for (int i = 0; i < 700; i++) {
      fixture.send(new Command.Toggle(1, 1));
    }
    assertThat(fetchMarks())
        .filteredOn(mark -> mark.act() == ActivityType.CLEAR)
        .extracting(Timeline.EditMarker::moment)
        .containsExactly(2L);
  }

  private List<Timeline.EditMarker> fetchMarks() {
    return fixture.sendExpectingAck("main", new Command.History(null, null)).timeline().marks();
  }
}
