package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.server.board.CatchUpPolicy.Decision;
import org.junit.jupiter.api.Test;

class CatchUpPolicyTest {
  private static final long SECOND = 1_000_000_000;

  private final CatchUpPolicy policy = new CatchUpPolicy(0);

  @Test
  void continuesWhileReplayIsMuchFasterThanBoard() {
    policy.restart(0, 0, 10_000);

    assertThat(policy.decideNextRound(SECOND, 9_000, 10_060)).isEqualTo(Decision.CONTINUE);
  }

  @Test
  void holdsFastBoardForShortRemainder() {
    policy.restart(0, 0, 500);

    assertThat(policy.decideNextRound(SECOND, 1_000, 1_500)).isEqualTo(Decision.HOLD_BOARD);
  }

  @Test
  void givesUpWhenHoldExpires() {
    policy.restart(0, 0, 500);
    policy.decideNextRound(SECOND, 1_000, 1_500);

    assertThat(policy.decideNextRound(2 * SECOND, 1_100, 1_500)).isEqualTo(Decision.CONTINUE);
    assertThat(policy.decideNextRound(SECOND + CatchUpPolicy.MAX_HOLD_NANOS, 1_200, 1_500))
        .isEqualTo(Decision.GIVE_UP);
  }

  @Test
  void givesUpWithoutHoldWhenFarBehindFastBoard() {
    policy.restart(0, 0, 50_000);

    assertThat(policy.decideNextRound(SECOND, 1_000, 51_000)).isEqualTo(Decision.CONTINUE);
    assertThat(policy.decideNextRound(4 * SECOND, 4_000, 54_000)).isEqualTo(Decision.GIVE_UP);
  }

  @Test
  void timeoutSpansRestarts() {
    policy.restart(CatchUpPolicy.TIMEOUT_NANOS - 1, 0, 10);

    assertThat(policy.decideNextRound(CatchUpPolicy.TIMEOUT_NANOS, 5, 10))
        .isEqualTo(Decision.GIVE_UP);
  }
}
