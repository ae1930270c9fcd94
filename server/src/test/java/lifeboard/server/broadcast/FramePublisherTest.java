package lifeboard.server.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.Diff;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.server.board.BoardFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePublisherTest {
  private static final Rect CORNER = new Rect(0, 0, 128, 128);

  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void fillBoard() {
    fixture.send(new Command.Configure(new Geometry(300, 300, Edges.WRAP), null, false));
    fixture.send(new Command.Randomize(0.4, null, 1L));
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 59, 60})
  void publishesEveryGenerationUpTo60PerSecond(int rate) {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    startAtRate(rate);
    for (int i = 0; i < 300; i++) {
      fixture.send(new Command.Toggle(i, i));
      fixture.runForSeconds(0.007);
    }
    fixture.send(new Command.Stop());
    fixture.runForSeconds(0.1);
    assertThat(sink.getDiffs().stream().map(Diff::generation).distinct())
        .hasSize((int) fixture.getGeneration() + 1);
    assertThat(sink.decodeCells()).isEqualTo(Cells.copyOf(fixture.getCells(), CORNER));
  }

  @Test
  void limitsFramesTo60PerSecond() {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    startAtRate(500);
    fixture.runForSeconds(2);
    assertThat(sink.getDiffs()).hasSizeBetween(118, 123);
  }

  @Test
  void sendsNoDiffWhileBoardIsUnchanged() {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    sink.messages.clear();
    fixture.subscribe(new Rect(100, 100, 50, 50));
    fixture.send(new Command.Stop());
    fixture.runForSeconds(5);
    assertThat(sink.getDiffs()).isEmpty();
  }

  @Test
  void publishesEditWithoutWaitingForNextGeneration() {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    startAtRate(0.1);
    fixture.runForSeconds(1);
    sink.messages.clear();
    fixture.send(new Command.Toggle(70, 1));
    fixture.runForSeconds(0.001);
    assertThat(sink.getDiffs())
        .singleElement()
        .extracting(Diff::tiles)
        .isEqualTo(List.of(new TileDiff(1, 0, "Rg==")));
  }

  @Test
  void subscribersOfSameTilesShareEncodedDiff() {
    BoardFixture.RecordingSink first = fixture.subscribe(CORNER);
    BoardFixture.RecordingSink second = fixture.subscribe(new Rect(3, 9, 100, 100));
    fixture.send(new Command.Next(null));
    fixture.runForSeconds(0.1);
    assertThat(first.messages).last().isSameAs(second.messages.get(second.messages.size() - 1));
    assertThat(first.getDiffs()).last().extracting(Diff::generation).isEqualTo(1L);
  }

  @Test
  void unwritableSubscriberSkipsToLatestFrame() {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    sink.writable = false;
    startAtRate(30);
    fixture.runForSeconds(3);
    fixture.send(new Command.Stop());
    fixture.runForSeconds(0.1);
    sink.writable = true;
    sink.subscriber.requestUpdate();
    assertThat(sink.getDiffs()).hasSize(2);
    assertThat(sink.decodeCells()).isEqualTo(Cells.copyOf(fixture.getCells(), CORNER));
  }

  @Test
  void firstSubscriberGetsNoStaleFrame() {
    fixture.subscribe(CORNER).subscriber.unsubscribe();
    fixture.send(new Command.Next(50L));
    fixture.runForSeconds(1);
    assertThat(fixture.subscribe(CORNER).getDiffs()).extracting(Diff::generation).containsOnly(50L);
  }

  @Test
  void appliesTileLimitAfterClippingView() {
    BoardFixture.RecordingSink sink =
        fixture.subscribe(new Rect(-500_000, -500_000, 1_000_000, 1_000_000));
    assertThat(sink.decodeCells()).isEqualTo(fixture.getCells());
    fixture.send(new Command.Configure(5_000, 5_000, null, null, null));
    fixture.runForSeconds(0.1);
    assertThat(sink.getMessages(ServerMessage.ErrorMessage.class))
        .extracting(ServerMessage.ErrorMessage::code)
        .containsExactly(ErrorCode.TOO_LARGE);
  }

  @Test
  void rejectedViewKeepsPreviousView() {
    fixture.send(new Command.Configure(5_000, 5_000, null, null, null));
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    sink.subscriber.setView(new ClientMessage.View(new Rect(0, 0, 5_000, 5_000), 0, 0));
    fixture.send(new Command.Next(null));
    fixture.runForSeconds(0.1);
    assertThat(sink.getMessages(ServerMessage.ErrorMessage.class)).hasSize(1);
    assertThat(sink.decodeCells()).isEqualTo(Cells.copyOf(fixture.getCells(), CORNER));
  }

  @Test
  void sendsOneDiffPerSlot() {
    BoardFixture.RecordingSink sink = fixture.subscribe(CORNER);
    sink.subscriber.setView(new ClientMessage.View(new Rect(0, 0, 300, 300), 3, 1));
    fixture.runForSeconds(0.1);
    sink.messages.clear();
    fixture.send(new Command.Next(null));
    fixture.runForSeconds(0.1);
    assertThat(sink.getDiffs())
        .extracting(diff -> diff.slot() + ":" + diff.tiles().size())
        .containsExactly("0:4", "1:1");
  }

  private void startAtRate(double rate) {
    fixture.send(new Command.Speed(new Rate(rate)));
    fixture.send(new Command.Go());
  }

  @Test
  void smallViewDoesNotWaitForAllLargeViews() {
    BoardFixture large = new BoardFixture(1 << 30);
    large.send(new Command.Configure(new Geometry(4_096, 4_096, Edges.WRAP), null, true));
    List<BoardFixture.RecordingSink> sinks = new ArrayList<>();
    IntStream.range(0, 9)
        .forEach(i -> sinks.add(large.subscribe(new Rect(64 * i, 0, 4_096, 4_096))));
    sinks.add(large.subscribe(new Rect(0, 0, 64, 64)));
    large.send(new Command.Randomize(0.5, null, 1L));
    large.runForSeconds(1);
    List<BoardFixture.RecordingSink> writeOrder = new ArrayList<>();
    sinks.forEach(sink -> sink.onWrite = () -> writeOrder.add(sink));

    large.send(new Command.Next(1L));
    large.runForSeconds(1);

    assertThat(writeOrder).containsExactlyInAnyOrderElementsOf(sinks);
    assertThat(writeOrder.indexOf(sinks.get(9))).isLessThan(9);
  }

  @Test
  void writeFailureDisconnectsOnlyThatSubscriber() {
    fixture.send(new Command.Clear());
    BoardFixture.RecordingSink broken = fixture.subscribe(CORNER);
    BoardFixture.RecordingSink healthy = fixture.subscribe(CORNER);
    broken.onWrite =
        () -> {
          broken.onWrite = () -> {};
          throw new IllegalStateException("This test breaks a connection");
        };

    fixture.send(new Command.Toggle(1, 1));
    fixture.runForSeconds(0.1);
    fixture.send(new Command.Toggle(2, 2));
    fixture.runForSeconds(0.1);

    assertThat(broken.getMessages(ServerMessage.ErrorMessage.class)).hasSize(1);
    assertThat(healthy.decodeCells()).isEqualTo(Cells.of(1, 1).union(Cells.of(2, 2)));
  }
}
