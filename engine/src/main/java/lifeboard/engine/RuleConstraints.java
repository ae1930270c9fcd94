package lifeboard.engine;

import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;

/** Checks that states and geometries are valid for a rule. */
public final class RuleConstraints {
  private RuleConstraints() {}

  /** Throws {@link IllegalArgumentException} if {@code rule} lacks a state of {@code cells}. */
  public static void checkStates(Cells cells, Rule rule) {
    checkState(cells.getMaxState(), rule);
    if (rule instanceof ColouredRule) {
      cells.forEachBlock(cells.getBounds(), (_, _, rows) -> checkColouredBlock(rows, rule));
    }
  }

  /** Throws {@link IllegalArgumentException} if {@code rule} lacks {@code state}. */
  public static void checkState(int state, Rule rule) {
    if (state >= rule.getStateCount()) {
      throw new IllegalArgumentException(
          "A cell has state %d, but the rule %.80s has only the states 0 to %d"
              .formatted(state, rule, rule.getStateCount() - 1));
    }
    if (rule instanceof ColouredRule && !ColouredRule.isValidState(state)) {
      throw new IllegalArgumentException(
          "A cell has state %d, which is not a colour of the rule %.80s".formatted(state, rule));
    }
  }

  /** Throws {@link IllegalArgumentException} if {@code rule} cannot run on {@code geometry}. */
  public static void checkGeometry(Geometry geometry, Rule rule) {
    if (geometry.isVolume() != rule instanceof VolumeRule) {
      throw new IllegalArgumentException(
          geometry.isVolume()
              ? "A 3-D board needs a 3-D rule, such as %s, but the rule is %.80s"
                  .formatted(VolumeRule.BAYS_5766, rule)
              : "The 3-D rule %s needs a board with a depth, but the board is %s"
                  .formatted(rule, geometry));
    }
    if (!geometry.getTopology().isJoinedByTranslation()
        && Math.min(geometry.width(), geometry.height()) < rule.getRange()) {
      throw new IllegalArgumentException(
          "With twisted or shifted edges, each side must be at least the rule's range of %d, but the board is %s"
              .formatted(rule.getRange(), geometry));
    }
  }

  /** A state above 1 is valid if it has the bits of both a live cell and an owner. */
  private static void checkColouredBlock(long[] rows, Rule rule) {
    for (int index = BlockSource.BLOCK_SIZE; index < rows.length; index++) {
      int row = index % BlockSource.BLOCK_SIZE;
      long invalidCells =
          rows[index]
              & ~(rows[row] & rows[ColouredRule.OWNER_PLANE * BlockSource.BLOCK_SIZE + row]);
      if (invalidCells != 0) {
        checkState(Blocks.getState(rows, Long.numberOfTrailingZeros(invalidCells), row), rule);
      }
    }
  }
}
