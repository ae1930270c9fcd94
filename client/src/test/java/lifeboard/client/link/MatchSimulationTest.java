package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.Random;
import java.util.stream.Stream;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.server.SimulatedServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Plays matches through stalls, dropped connections, resends, disk errors and crashes, and compares
 * the cells, banks and results with {@link ReferenceMatch}. It takes the seeds as {@link
 * SimulationTest} does.
 */
class MatchSimulationTest {
  private static final int DEFAULT_SEED_COUNT = 15;

  @ParameterizedTest
  @EnumSource
  void matchEqualsReferenceModelUnderRandomFaults(MatchMode mode) throws SQLException {
    int firstSeed = Integer.getInteger("firstSeed", 0);
    int seedCount = Integer.getInteger("seeds", DEFAULT_SEED_COUNT);
    SimulationCoverage coverage = new SimulationCoverage();
    for (int seed = firstSeed; seed < firstSeed + seedCount; seed++) {
      try (SimulatedServer server = new SimulatedServer(64 << 20)) {
        new MatchSimulationRun(server, new Random(seed * 0x9E3779B97F4A7C15L), mode, coverage)
            .runAndVerify();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("Seed " + seed + " of " + mode + " fails", e);
      }
    }
    System.out.println("Simulated events of " + mode + ": " + coverage.getEventCounts());
    if (seedCount >= DEFAULT_SEED_COUNT) {
      assertRequiredEvents(mode, coverage);
    }
  }

  private static void assertRequiredEvents(MatchMode mode, SimulationCoverage coverage) {
    assertThat(coverage.getEventCounts())
        .containsKeys(
            SimulationCoverage.CRASH,
            SimulationCoverage.RESEND,
            SimulationCoverage.formatAckEvent(Command.Paste.Mode.ADD),
            SimulationCoverage.formatAckEvent(MatchCommand.LeaveMatch.class))
        .containsKeys(
            Stream.of(
                    ErrorCode.OVER_ALLOWANCE,
                    ErrorCode.FORBIDDEN,
                    ErrorCode.INVALID_VALUE,
                    ErrorCode.LOCKED)
                .map(SimulationCoverage::formatErrorEvent)
                .toArray(String[]::new));
    if (mode == MatchMode.ROUND) {
      assertThat(coverage.getEventCounts())
          .containsKeys(MatchSimulationRun.DECISIVE_ROUND, MatchSimulationRun.UNEQUAL_TEAMS);
    }
  }
}
