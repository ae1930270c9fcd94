package lifeboard.protocol.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementRuleTest {
  private static final int SIDE = 102;
  private static final Geometry GEOMETRY = new Geometry(SIDE, SIDE, Edges.WRAP);
  private static final Rect HOME = new Rect(2, 60, 5, 5);
  private static final PlacementRule RULE = new PlacementRule(GEOMETRY, 3, HOME, 6);

  /** The team's cell, an opponent's, and an opponent's in the home. */
  private static final Cells BOARD =
      new Cells.Builder()
          .add(100, 1, ColouredRule.toState(3))
          .add(50, 30, ColouredRule.toState(7))
          .add(3, 61, ColouredRule.toState(0))
          .build();

  @ParameterizedTest
  @ValueSource(ints = {6, 7, 8, 10, 16, 33, 64})
  void reachEqualsNaiveModel(int reach) {
    Random random = new Random(reach);
    Cells.Builder boardBuilder = new Cells.Builder();
    IntStream.range(0, 27)
        .forEach(index ->
            boardBuilder.add(
                random.nextInt(SIDE), random.nextInt(SIDE), ColouredRule.toState(index % 9)));
    Cells board = boardBuilder.build();
    Cells.Builder expectedBuilder = new Cells.Builder();
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        if (HOME.contains(x, y) || board.getState(x, y) == ColouredRule.toState(3)) {
          for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
              expectedBuilder.add(Math.floorMod(x + dx, SIDE), Math.floorMod(y + dy, SIDE));
            }
          }
        }
      }
    }
    Cells expected = expectedBuilder.build();
    PlacementRule rule = new PlacementRule(GEOMETRY, 3, HOME, reach);

    assertThat(rule.computeReach(board)).isEqualTo(expected);
    for (int sample = 0; sample < 300; sample++) {
      int x = random.nextInt(SIDE);
      int y = random.nextInt(SIDE);
      assertThat(rule.findError(board, Cells.of(x - SIDE, y + SIDE), 1).isEmpty())
          .isEqualTo(expected.isAlive(x, y) && !board.isAlive(x, y));
    }
  }

  @Test
  void acceptsCellAtReachAcrossBothEdges() {
    assertThat(findErrorCode(Cells.of(4, 97), 1)).isEmpty();
  }

  @Test
  void refusesPlacementWithOneCellOutOfReach() {
    assertThat(findErrorCode(Cells.of(4, 97).union(Cells.of(5, 97)), 2))
        .contains(ErrorCode.FORBIDDEN);
  }

  @Test
  void opponentGivesNoReach() {
    assertThat(findErrorCode(Cells.of(51, 30), 1)).contains(ErrorCode.FORBIDDEN);
  }

  @Test
  void refusesLiveCell() {
    assertThat(findErrorCode(Cells.of(3, 61), 1)).contains(ErrorCode.INVALID_VALUE);
  }

  @Test
  void refusesCostAboveBalance() {
    assertThat(findErrorCode(Cells.of(4, 97), 0.99)).contains(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void findsOccupiedAndUnreachableCells() {
    Cells invalidCells = Cells.of(3, 61).union(Cells.of(51, 30));

    assertThat(RULE.findInvalidCells(BOARD, invalidCells.union(Cells.of(4, 61))))
        .isEqualTo(invalidCells);
  }

  private static Optional<ErrorCode> findErrorCode(Cells cells, double balance) {
    return RULE.findError(BOARD, cells, balance).map(ErrorInfo::code);
  }
}
