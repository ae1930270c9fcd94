package lifeboard.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.match.MatchStamp;
import org.junit.jupiter.api.Test;

class MatchModelTest extends MatchTestBase {
  @Test
  void ordinaryBoardHasNoReachOrScore() {
    assertThat(model.getReach()).isEqualTo(Cells.EMPTY);
    assertThat(model.listScores()).isEmpty();
  }

  @Test
  void reachSurroundsOwnHomeOnly() {
    startRound(LONG_ROUND);

    assertThat(model.getReach())
        .isEqualTo(
            viewModel
                .getGeometry()
                .getTopology()
                .mapCells(Cells.createFilled(getHome().expand(LONG_ROUND.reach())), 0, 0));
  }

  @Test
  void refusalHasTheCauseThatTheServerWouldGive() {
    startRound(LONG_ROUND);
    runUntil(() -> model.getBalance() == LONG_ROUND.bank());
    Rect home = getHome();
    Cells gun = MatchStamp.GOSPER_GUN.getDefaultOrientation().cells();

    assertThat(model.findRefusal(new FloatingCells(GLIDER, home.x(), home.y()))).isEmpty();
    assertThat(
            model.findRefusal(
                new FloatingCells(GLIDER, home.right() + LONG_ROUND.reach(), home.y())))
        .contains(MatchText.describeRefusal(ErrorCode.FORBIDDEN, 0));
    assertThat(model.findRefusal(new FloatingCells(gun, home.x(), home.y())))
        .contains(MatchText.describeRefusal(ErrorCode.OVER_ALLOWANCE, 26));
  }

  @Test
  void selectingTheSameStampAgainTurnsItsHeading() {
    startRound(LONG_ROUND);
    runUntil(() -> tools.findPlacementDenialReason().isEmpty());
    StampHand hand = new StampHand(tools, Point::new);

    hand.selectOrTurn(MatchStamp.LIGHT_SPACESHIP);
    hand.selectOrTurn(MatchStamp.LIGHT_SPACESHIP);

    assertThat(hand.findOrientation().orElseThrow())
        .extracting(MatchStamp.Orientation::dx, MatchStamp.Orientation::dy)
        .containsExactly(0, 1);
  }

  private Rect getHome() {
    return getMatch().findOwnTeam().orElseThrow().home();
  }
}
