package lifeboard.client.link;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lifeboard.client.link.ReferenceEditList.BoardState;
import lifeboard.client.link.SimulationFixture.SentCommand;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;

/** Compares a finished simulation run with {@link ReferenceModel}. */
final class SimulationVerifier {
  private final SimulationFixture fixture;
  private final Geometry geometry;
  private final SimulationCoverage coverage;
  private final ReferenceModel model;
  private final List<SentCommand> acknowledgedCommands;
  private BoardPolicy policy = BoardPolicy.DEFAULT;

  /** The generation at which the board lock was last lifted, or a later rewind if that is lower. */
  private long unlockGeneration;

  SimulationVerifier(
      SimulationFixture fixture,
      SimulatedBoard board,
      SimulationScenario scenario,
      SimulationCoverage coverage) {
    this.fixture = fixture;
    geometry = board.geometry();
    this.coverage = coverage;
    model = new ReferenceModel(geometry, board.getInitialRule(), scenario.createStepper(geometry));
    for (SimulatedClient client : fixture.getClients()) {
      assertThat(client.getSeenColours()).as("colours of one player").hasSize(1);
      model.setColour(client.getPlayerId(), client.getSeenColours().iterator().next());
    }
    // An edit creates its moment, so it precedes the other commands that were answered with it.
    acknowledgedCommands =
        fixture.getSentCommands().stream()
            .filter(SentCommand::isAcknowledged)
            .sorted(
                comparingLong((SentCommand sent) -> sent.getAck().moment())
                    .thenComparing(comparing(sent -> !(sent.command() instanceof Command.Edit)))
                    .thenComparing(comparing(sent -> !(sent.command() instanceof Command.Reset))))
            .toList();
  }

  /** Applies the acknowledged commands to the model, which the other checks then use. */
  void verifyCommands(SimulatedClient editor, long lastMoment) {
    assertThat(acknowledgedCommands).allMatch(sent -> sent.getAck().moment() <= lastMoment);
    for (SentCommand sent : acknowledgedCommands) {
      try {
        switch (sent.command()) {
          // The model's first moment is the result of this command.
          case Command.Configure configure when configure.edges() != null ->
              assertThat(sent.getAck().moment()).isEqualTo(1);
          case Command.Govern govern -> applyGovern(govern, sent.getAck());
          case Command.Edit _, Command.Reset _ -> verifyEdit(sent, sent.client().equals(editor));
          default -> {}
        }
      } catch (AssertionError e) {
        throw new AssertionError("Unexpected " + sent.getAck() + " for " + sent.command(), e);
      }
    }
  }

  void verifyLiveFrames() {
    assertThat(fixture.getClients())
        .allMatch(client -> client.session.getChecksumMismatchCount() == 0);
    fixture.listObservedFrames().stream()
        .sorted(comparingLong(Replica::moment))
        .forEach(frame ->
            verifyFrame(
                "moment " + frame.moment(),
                frame.generation(),
                frame.population(),
                frame.getPrimaryTiles(),
                SimulationFixture.omitsColours(frame)
                    ? model.getState(frame.moment()).withoutColours()
                    : model.getState(frame.moment())));
    fixture.listObservedFrames().forEach(frame -> coverage.recordStatus(frame.status()));
  }

  /** A view of a moment shows what was live then; a view of a generation, the amended list. */
  void verifyHistoryViews(
      SimulatedClient client, ClientMessage.View view, long lastMoment, Random random) {
    ReferenceEditList editList = model.getEditList();
    long lastGeneration = model.getState(lastMoment).generation();
    for (int i = 0; i < 3; i++) {
      long moment = random.nextLong(1, lastMoment + 1);
      verifyHistoryView(client, view.withMoment(moment), model.getState(moment));
      long generation = random.nextLong(editList.getFirstGeneration(), lastGeneration + 3);
      verifyHistoryView(client, view.withGeneration(generation), editList.replayTo(generation));
    }
  }

  /** The revert that {@code ack} previewed must have created the next moment. */
  void verifyPreview(Ack ack) {
    Cells before = model.getState(ack.moment()).cells();
    Cells after = model.getState(ack.moment() + 1).cells();
    RevertPreview preview = ack.preview();
    assertThat(preview.bornCount())
        .as("bornCount")
        .isEqualTo(after.intersect(after.xor(before)).getPopulation());
    assertThat(preview.diedCount())
        .as("diedCount")
        .isEqualTo(before.subtract(after).getPopulation());
  }

  /** A held paste needs a release, each cancel fails a paste, and nothing stays scheduled. */
  void verifyScheduledPastes() {
    List<Long> releaseGenerations =
        acknowledgedCommands.stream()
            .filter(sent -> sent.command() instanceof Command.Release)
            .map(sent -> sent.getAck().generation())
            .toList();
    for (SentCommand sent : acknowledgedCommands) {
      if (sent.command() instanceof Command.Paste paste && paste.isHeld()) {
        assertThat(sent.getAck().generation()).as("held paste").isIn(releaseGenerations);
      }
    }
    assertThat(
            acknowledgedCommands.stream()
                .filter(sent -> sent.command() instanceof Command.Cancel)
                .count())
        .as("acknowledged cancels")
        .isLessThanOrEqualTo(
            fixture.getSentCommands().stream().filter(SentCommand::isCancelledPaste).count());
    fixture.runUntil(() ->
        fixture.getClients().stream()
            .allMatch(client -> client.replica.scheduledEdits().isEmpty()));
  }

  void verifyFinalPolicy() {
    fixture.runUntil(() ->
        fixture.getClients().stream()
            .allMatch(client -> client.replica.permissions().policy().equals(policy)));
  }

  /** Call once the board has stopped at {@code lastMoment}. */
  void verifyColourCounts(SimulatedClient client, long lastMoment) {
    BoardState state = model.getState(lastMoment);
    if (!(state.rule() instanceof ColouredRule)) {
      assertThat(client.replica.colourCounts()).isNull();
      return;
    }
    fixture.runUntil(() ->
        client.replica.colourCounts() != null
            && client.replica.colourCounts().moment() == lastMoment);
    List<Long> expected =
        IntStream.rangeClosed(0, ColouredRule.NO_OWNER)
            .map(ColouredRule::toState)
            .mapToObj(counted ->
                state.cells().mapStates(other -> other == counted ? 1 : 0).getPopulation())
            .toList();
    assertThat(client.replica.colourCounts().counts()).isEqualTo(expected);
    if (expected.stream().filter(count -> count > 0).count() > 1) {
      coverage.recordEvent(SimulationCoverage.COLOUR_COUNTS);
    }
  }

  private void applyGovern(Command.Govern govern, Ack ack) {
    if (policy.lock() == BoardPolicy.Lock.BOARD) {
      unlockGeneration = ack.generation();
    }
    policy = govern.applyTo(policy);
  }

  private void verifyEdit(SentCommand sent, boolean isEditor) {
    long moment = sent.getAck().moment();
    long replayedGenerationCount =
        model.applyCommand(moment, sent.client().getPlayerId(), sent.command());
    BoardState state = model.getState(moment);
    unlockGeneration = Math.min(unlockGeneration, state.generation());
    if (isEditor && sent.command() instanceof Command.Edit) {
      assertThat(Permission.requiredFor(sent.command()))
          .isIn(Permission.PLACE_CELLS, Permission.EDIT_CELLS);
      assertThat(policy.lock()).as("lock").isNotEqualTo(BoardPolicy.Lock.BOARD);
      assertThat(state.generation() - replayedGenerationCount)
          .as("generation amended by an editor after a lock")
          .isGreaterThanOrEqualTo(unlockGeneration);
    }
    if (replayedGenerationCount > 0) {
      Cells delta = model.getState(moment - 1).cells().xor(state.cells());
      coverage.recordReplay(sent, replayedGenerationCount, delta, geometry);
    }
  }

  private void verifyHistoryView(
      SimulatedClient client, ClientMessage.View view, BoardState expected) {
    // Discards the previous frame, which could have the same generation or moment.
    client.session.setView(new ClientMessage.View(Rect.EMPTY, 0, 1));
    client.session.setView(view);
    fixture.runUntil(() -> client.replica.historyView().isLoaded());
    HistoryView.HistoricalFrame frame = client.replica.historyView().frame();
    verifyFrame(view.toString(), frame.generation(), frame.population(), frame.tiles(), expected);
  }

  private void verifyFrame(
      String label, long generation, long population, ViewportTiles tiles, BoardState expected) {
    Viewport viewport = tiles.getViewport();
    Rect area = viewport.flattenLayers().toCellBounds();
    Cells expectedCells =
        viewport.slices() == null
            ? Cells.copyOf(expected.cells(), area)
            : new ReferenceSlices(geometry).computeSamples(expected.cells(), viewport);
    assertThat(generation).as("generation of %s", label).isEqualTo(expected.generation());
    assertThat(Cells.copyOf(tiles, area).xor(expectedCells))
        .as("wrong cells of %s on %s", label, geometry)
        .isEqualTo(Cells.EMPTY);
    assertThat(population).as("population of %s", label).isEqualTo(expected.countPopulation());
    if (tiles.getTiles().stream().anyMatch(tile -> tile.getStateLayerCount() > 0)) {
      coverage.recordEvent(SimulationCoverage.MULTI_STATE_FRAME);
    }
    if (tiles.getTiles().size() > 1) {
      coverage.recordEvent(SimulationCoverage.MULTI_TILE_FRAME);
    }
  }
}
