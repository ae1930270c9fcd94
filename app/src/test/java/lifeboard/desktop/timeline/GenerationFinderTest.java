package lifeboard.desktop.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.protocol.Command;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import org.junit.jupiter.api.Test;

class GenerationFinderTest extends ToolTestBase {
  private final GenerationFinder finder =
      new GenerationFinder(query -> viewModel.getClient().send(query).join());

  @Test
  void findsGenerationAfterItsEdits() {
    sendAll(
        new Command.Next(10L),
        new Command.Toggle(1, 1),
        new Command.Toggle(2, 2),
        new Command.Next(10L));
    assertThat(finder.findMoment(9)).hasValue(9);
    assertThat(finder.findMoment(10)).hasValue(12);
    assertThat(finder.findMoment(15)).hasValue(17);
  }

  @Test
  void findsLatestOccurrenceOfRepeatedGeneration() {
    sendAll(new Command.Next(10L), new Command.Reset(), new Command.Next(8L));
    assertThat(finder.findMoment(5)).hasValue(16);
  }

  @Test
  void findsNoMomentForGenerationNeverReached() {
    sendAll(new Command.Next(10L));
    assertThat(finder.findMoment(11)).isEmpty();
  }

  @Test
  void findsGenerationsBetweenSampledMarks() {
    for (int i = 0; i < 350; i++) {
      commandSender.send(new Command.Toggle(1, 1));
      commandSender.send(new Command.Next(1L));
    }
    sendAll(new Command.Stop());
    for (long generation = 0; generation < 60; generation++) {
      assertThat(finder.findMoment(generation)).hasValue(2 * generation + 1);
    }
  }

  @Test
  void countsBackToStartOfTrimmedHistory() {
    var trimmed =
        new GenerationFinder(
            _ -> new ServerMessage.Ack(1, 500, 520, null, new Timeline(420, 520, List.of())));
    assertThat(trimmed.findMoment(400)).hasValue(420);
    assertThat(trimmed.findMoment(399)).isEmpty();
  }

  @Test
  void runStartSurvivesLaterEditAndReset() {
    addCells(GLIDER);
    sendAll(
        new Command.Next(8L),
        new Command.Toggle(20, 20),
        new Command.Next(8L),
        new Command.Reset());
    assertThat(finder.findCurrentRun()).hasValue(new GenerationFinder.Run(1, 0, 8));
  }

  @Test
  void randomFillStartsRun() {
    sendAll(new Command.Next(8L), new Command.Randomize(0.5, null, 1L), new Command.Next(8L));
    assertThat(finder.findCurrentRun()).hasValue(new GenerationFinder.Run(9, 8, 8));
  }

  @Test
  void undoneClearIsNotStartOfRun() {
    addCells(GLIDER);
    sendAll(new Command.Next(8L), new Command.Clear(), new Command.Undo());
    assertThat(finder.findCurrentRun()).hasValue(new GenerationFinder.Run(11, 8, 8));
  }

  private void sendAll(Command... commands) {
    List.of(commands).forEach(this::sendAndWait);
  }
}
