package lifeboard.engine.colour;

import static lifeboard.engine.rule.ColouredRule.NO_OWNER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Isometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The properties of inheritance, stated without the engine's own definition of it. */
class ColourInheritanceTest {
  private static final int[] ALL_COLOURS = IntStream.rangeClosed(0, NO_OWNER).toArray();
  private static final Rect SOUP_AREA = new Rect(-30, -30, 60, 60);
  private static final Rule CONWAY = new ColouredRule(Rule.CONWAY);

  private record Parent(int dx, int dy, int state) {}

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void equalsIndependentModelOfConwaysRule(long seed) {
    Cells cells = ColouredSoups.generateCells(new Random(seed), SOUP_AREA, ALL_COLOURS);
    Cells expected = cells;
    for (int generation = 0; generation < 12; generation++) {
      expected = stepModel(expected);
    }

    assertThat(stepCells(cells, CONWAY, 0, 12)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S23", "B2/S", "B2/S34H", "B45678/S2345"})
  void liveCellsEqualThoseOfBaseRule(String base) {
    Rule rule = Rule.parse(base + "Colours");
    Cells cells = generateSoup();

    assertThat(stepCells(cells, rule, 0, 60).mapStates(_ -> 1))
        .isEqualTo(stepCells(cells.mapStates(_ -> 1), Rule.parse(base), 0, 60));
  }

  @ParameterizedTest
  @ValueSource(strings = {"B36/S23", "B2/S", "B45678/S2345"})
  void birthTakesAColourOfTheMostParents(String base) {
    Cells cells = ColouredSoups.generateCells(new Random(1), SOUP_AREA, 2, 5, NO_OWNER);
    Cells births = stepCells(cells, Rule.parse(base + "Colours"), 0, 1).subtract(cells);

    assertThat(births.getPopulation()).isGreaterThan(50);
    births.forEachStateRun((left, y, length, state) -> {
      for (int x = left; x < left + length; x++) {
        List<Integer> states = listParents(cells, x, y).stream().map(Parent::state).toList();
        for (int other : states) {
          assertThat(Collections.frequency(states, state))
              .isGreaterThanOrEqualTo(Collections.frequency(states, other));
        }
      }
    });
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S23", "B2/S", "B2/S34H"})
  void commutesWithPermutingColours(String base) {
    Rule rule = Rule.parse(base + "Colours");
    Cells cells = generateSoup();
    List<Integer> colours = new ArrayList<>(IntStream.of(ALL_COLOURS).boxed().toList());
    for (int seed = 0; seed < 4; seed++) {
      Collections.shuffle(colours, new Random(seed));
      IntUnaryOperator permutation =
          state -> ColouredRule.toState(colours.get(ColouredRule.getColour(state)));

      assertThat(stepCells(cells.mapStates(permutation), rule, 0, 30))
          .isEqualTo(stepCells(cells, rule, 0, 30).mapStates(permutation));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void conwaysRuleCommutesWithEveryIsometry(int index) {
    Isometry isometry = new Isometry(index >= 4, 1 - (index & 2), 1 - 2 * (index & 1), 37, -250);
    Cells cells = generateSoup();

    assertThat(stepCells(isometry.mapCells(cells), CONWAY, 0, 100))
        .isEqualTo(isometry.mapCells(stepCells(cells, CONWAY, 0, 100)));
  }

  /** Over every shape of differently coloured parents, in an even and an odd generation. */
  @ParameterizedTest
  @ValueSource(
      strings = {"B2/S", "B3/S", "B4/S", "B5/S", "B6/S", "B7/S", "B8/S", "B2/SH", "B3/SH", "B2/SV"})
  void tiesFavourNeitherOfTwoOppositeParents(String base) {
    ColouredRule rule = (ColouredRule) Rule.parse(base + "Colours");
    int[] winCounts = new int[9];
    for (int shape = 0; shape < 512; shape++) {
      int[] nineStates = new int[9];
      for (int index = 0; index < 9; index++) {
        nineStates[index] =
            index != 4 && (shape >> index & 1) != 0 ? ColouredRule.toState(index) : 0;
      }
      for (int generation = 0; generation < 2; generation++) {
        int state = rule.computeNextState(nineStates, generation);
        if (state != 0) {
          winCounts[ColouredRule.getColour(state)]++;
        }
      }
    }

    assertThat(IntStream.of(winCounts).sum()).isPositive();
    for (int index = 0; index < 4; index++) {
      assertThat(winCounts[index]).as("parent %d", index).isEqualTo(winCounts[8 - index]);
    }
  }

  @Test
  void halfTurnOfOtherRulesExchangesEvenAndOddGenerations() {
    Rule rule = Rule.parse("B24/S3Colours");
    Isometry halfTurn = new Isometry(false, -1, -1, 0, 0);
    Cells cells = generateSoup();

    assertThat(stepCells(halfTurn.mapCells(cells), rule, 1, 20))
        .isEqualTo(halfTurn.mapCells(stepCells(cells, rule, 0, 20)));
  }

  private static Cells generateSoup() {
    return ColouredSoups.generateCells(new Random(20), SOUP_AREA, ALL_COLOURS);
  }

  private static Cells stepCells(Cells cells, Rule rule, long firstGeneration, int count) {
    Life life = new Life(Geometry.UNBOUNDED, rule);
    life.setGeneration(firstGeneration);
    life.add(cells);
    life.step(count);
    return life.copyCells();
  }

  private static Cells stepModel(Cells cells) {
    Cells.Builder next = new Cells.Builder();
    Rect area = cells.getBounds().expand(1);
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        List<Parent> parents = listParents(cells, x, y);
        if (cells.isAlive(x, y)) {
          next.add(x, y, parents.size() == 2 || parents.size() == 3 ? cells.getState(x, y) : 0);
        } else if (parents.size() == 3) {
          next.add(x, y, selectState(parents));
        }
      }
    }
    return next.build();
  }

  /**
   * A tie goes to the parent that remains when the other two are opposite, or of the other kind.
   */
  private static int selectState(List<Parent> parents) {
    int singleState = 0;
    for (int index = 0; index < 3; index++) {
      Parent first = parents.get((index + 1) % 3);
      Parent second = parents.get((index + 2) % 3);
      Parent single = parents.get(index);
      if (first.state == second.state) {
        return first.state;
      }
      boolean isOpposite = first.dx == -second.dx && first.dy == -second.dy;
      if (isOpposite
          || (isDiagonal(first) == isDiagonal(second) && isDiagonal(first) != isDiagonal(single))) {
        singleState = single.state;
      }
    }
    return singleState;
  }

  private static boolean isDiagonal(Parent parent) {
    return parent.dx != 0 && parent.dy != 0;
  }

  private static List<Parent> listParents(Cells cells, int x, int y) {
    List<Parent> parents = new ArrayList<>();
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if ((dx != 0 || dy != 0) && cells.isAlive(x + dx, y + dy)) {
          parents.add(new Parent(dx, dy, cells.getState(x + dx, y + dy)));
        }
      }
    }
    return parents;
  }
}
