package lifeboard.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.protocol.MatchPhase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayPlayerTest extends MatchTestBase {
  private ReplayPlayer player;

  @BeforeEach
  void startReplay() {
    startRound(LONG_ROUND.withGenerations(100).withRate(1_000));
    runUntil(() -> model.getPhase() == MatchPhase.FINISHED);
    player = new ReplayPlayer(viewModel);
    player.start(0);
    runUntil(() -> viewModel.getHistoryFrame() != null);
  }

  @Test
  void showsTheScoreOfEachMomentAndThenReturnsToLive() {
    // The start pattern has 48, 56 and 72 cells in its three phases.
    assertThat(model.listScores()).extracting(TeamScore::cellCount).containsExactly(48L, 48L);

    assertThat(player.advance(1)).isTrue();
    runUntil(() -> viewModel.getGeneration() == 8);
    assertThat(model.listScores()).extracting(TeamScore::cellCount).containsExactly(72L, 72L);

    assertThat(player.advance(1_000)).isFalse();
    assertThat(viewModel.isLive()).isTrue();
  }

  @Test
  void stopsWhenTheViewIsMoved() {
    long moment = viewModel.getTimelineMoment() + 50;
    viewModel.setHistoryMoment(moment);

    assertThat(player.advance(1)).isFalse();
    assertThat(viewModel.getHistoryMoment()).isEqualTo(moment);
  }
}
