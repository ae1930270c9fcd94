package lifeboard.client.link;

import static lifeboard.client.link.SimulationScenario.LARGE_STEPS;
import static lifeboard.client.link.SimulationScenario.RUNNING_SOUP;
import static lifeboard.client.link.SimulationScenario.SPARSE;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.server.SimulatedServer;
import org.junit.jupiter.api.Test;

/**
 * Runs the real server and client logic on one thread through stalls, dropped connections, resends,
 * disk errors, renames, recoveries and crashes, while players undo, revert and paste at other
 * generations. Compares every client with {@link ReferenceModel}. To run other seeds: {@code
 * -Dseeds=100000}, or {@code -DfirstSeed=17 -Dseeds=1}.
 */
class SimulationTest {
  /** Random players sometimes have nothing to undo, or name an edit that is already reverted. */
  private static final double MAX_REFUSED_FRACTION = 0.6;

  @Test
  void replicasMatchReferenceModelUnderRandomFaults() throws SQLException {
    runSeeds(SPARSE, SPARSE.listConwayBoards(), 200)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts().keySet()).containsAll(listRequiredEvents()));
  }

  @Test
  void runningSoupMatchesReplayOfAmendedEditList() throws SQLException {
    runSeeds(RUNNING_SOUP, RUNNING_SOUP.listConwayBoards(), 30)
        .ifPresent(coverage -> {
          assertThat(coverage.getEventCounts())
              .containsKeys(
                  SimulationCoverage.CRASH,
                  SimulationCoverage.RESEND,
                  SimulationCoverage.SMALL_LIGHT_CONE,
                  SimulationCoverage.WRAPPED_LIGHT_CONE);
          for (SimulationCoverage.Kind kind : SimulationCoverage.Kind.values()) {
            assertThat(coverage.getEventCounts())
                .containsKey(SimulationCoverage.formatSteppedEvent(kind));
            assertThat(coverage.computeRefusedFraction(kind))
                .as("refused fraction of %s", kind)
                .isLessThan(MAX_REFUSED_FRACTION);
          }
        });
  }

  @Test
  void everyRuleFamilyAndTopologyMatchesReferenceModel() throws SQLException {
    runSeeds(SPARSE, SPARSE.listExtendedBoards(), 60)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.CRASH,
                    SimulationCoverage.MULTI_STATE_FRAME,
                    SimulationCoverage.RULE_CHANGE,
                    SimulationCoverage.formatAckEvent(Command.Reset.class),
                    SimulationCoverage.formatAckEvent(Command.Restore.class)));
  }

  @Test
  void runningSoupOfEveryRuleFamilyMatchesReplayOfAmendedEditList() throws SQLException {
    runSeeds(RUNNING_SOUP, RUNNING_SOUP.listExtendedBoards(), 8)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.CRASH,
                    SimulationCoverage.MULTI_STATE_FRAME,
                    SimulationCoverage.SMALL_LIGHT_CONE,
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.UNDO)));
  }

  @Test
  void coloursMatchReferenceModel() throws SQLException {
    runSeeds(SPARSE, SPARSE.listColouredBoards(), 40)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.CRASH,
                    SimulationCoverage.COLOUR_COUNTS,
                    SimulationCoverage.RULE_CHANGE));
  }

  @Test
  void runningSoupWithColoursMatchesReplayOfAmendedEditList() throws SQLException {
    runSeeds(RUNNING_SOUP, RUNNING_SOUP.listColouredBoards(), 4)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.COLOUR_COUNTS,
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.PAST_PASTE)));
  }

  @Test
  void volumesMatchReferenceModel() throws SQLException {
    runSeeds(SPARSE, SPARSE.listVolumeBoards(), 40)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.CRASH,
                    SimulationCoverage.RULE_CHANGE,
                    SimulationCoverage.formatAckEvent(Command.Paste.Mode.REPLACE),
                    SimulationCoverage.formatAckEvent(Command.Alter.Op.MOVE),
                    SimulationCoverage.formatAckEvent(Command.Restore.class)));
  }

  @Test
  void runningVolumeMatchesReplayOfAmendedEditList() throws SQLException {
    runSeeds(RUNNING_SOUP, RUNNING_SOUP.listVolumeBoards(), 6)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.UNDO),
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.PAST_PASTE),
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.FUTURE_PASTE)));
  }

  @Test
  void largeStepsAndAlgorithmChangesMatchReferenceModel() throws SQLException {
    runSeeds(
            LARGE_STEPS,
            Stream.concat(
                    LARGE_STEPS.listConwayBoards().stream(),
                    LARGE_STEPS.listExtendedBoards().stream())
                .toList(),
            30)
        .ifPresent(coverage ->
            assertThat(coverage.getEventCounts())
                .containsKeys(
                    SimulationCoverage.CRASH,
                    SimulationCoverage.HASHLIFE_FRAME,
                    SimulationCoverage.STEP_FRAME,
                    SimulationCoverage.formatAckEvent(Command.SetAlgorithm.class),
                    SimulationCoverage.formatSteppedEvent(SimulationCoverage.Kind.UNDO)));
  }

  /** Returns no coverage for fewer than {@code defaultSeedCount} seeds, which may miss an event. */
  private static Optional<SimulationCoverage> runSeeds(
      SimulationScenario scenario, List<SimulatedBoard> boards, int defaultSeedCount)
      throws SQLException {
    int firstSeed = Integer.getInteger("firstSeed", 0);
    int seedCount = Integer.getInteger("seeds", defaultSeedCount);
    SimulationCoverage coverage = new SimulationCoverage();
    for (int seed = firstSeed; seed < firstSeed + seedCount; seed++) {
      try (SimulatedServer server = new SimulatedServer(64 << 20)) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        new SimulationRun(server, random, scenario, boards, coverage).runAndVerify();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("Seed " + seed + " of " + scenario + " fails", e);
      }
    }
    System.out.println("Simulated events of " + scenario + ": " + coverage.getEventCounts());
    assertThat(coverage.getEventCounts())
        .doesNotContainKey(SimulationCoverage.formatErrorEvent(ErrorCode.NO_BOARD));
    return seedCount >= defaultSeedCount ? Optional.of(coverage) : Optional.empty();
  }

  private static List<String> listRequiredEvents() {
    return Stream.of(
            Stream.of(
                SimulationCoverage.CRASH,
                SimulationCoverage.RESEND,
                SimulationCoverage.MULTI_TILE_FRAME),
            Stream.of(
                    Command.Toggle.class,
                    Command.Randomize.class,
                    Command.Clear.class,
                    Command.Restore.class,
                    Command.Undo.class,
                    Command.Redo.class,
                    Command.Go.class,
                    Command.Stop.class,
                    Command.Next.class,
                    Command.Speed.class,
                    Command.Reset.class,
                    Command.Govern.class)
                .map(SimulationCoverage::formatAckEvent),
            Stream.of(Command.Paste.Mode.values()).map(SimulationCoverage::formatAckEvent),
            Stream.of(Command.Alter.Op.values()).map(SimulationCoverage::formatAckEvent),
            Stream.of(
                    ErrorCode.FORBIDDEN,
                    ErrorCode.LOCKED,
                    ErrorCode.OVER_ALLOWANCE,
                    ErrorCode.OFF_BOARD,
                    ErrorCode.MOVED_ON,
                    ErrorCode.NOTHING_TO_UNDO,
                    ErrorCode.STORAGE)
                .map(SimulationCoverage::formatErrorEvent))
        .flatMap(events -> events)
        .toList();
  }
}
