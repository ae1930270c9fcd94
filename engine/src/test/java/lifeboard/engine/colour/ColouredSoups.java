package lifeboard.engine.colour;

import java.util.Random;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;

/** Seeded coloured cells for property tests. */
final class ColouredSoups {
  private ColouredSoups() {}

  /** Gives about two fifths of the cells of {@code area} one of {@code colours}. */
  static Cells generateCells(Random random, Rect area, int... colours) {
    Cells.Builder cells = new Cells.Builder();
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        if (random.nextInt(5) < 2) {
          cells.add(x, y, ColouredRule.toState(colours[random.nextInt(colours.length)]));
        }
      }
    }
    return cells.build();
  }

  /** Returns from one to nine colours, which may repeat, and may include that of no owner. */
  static int[] pickColours(Random random) {
    return random.ints(random.nextInt(1, 10), 0, ColouredRule.NO_OWNER + 1).toArray();
  }
}
