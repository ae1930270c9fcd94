package lifeboard.desktop.io;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.GenerationsRule;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.SuperRule;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.text.TextFormats;

/**
 * The board geometry and rule that a pattern requires.
 *
 * @param reasons user-facing explanations of each change; empty if the board needs none
 */
record RequiredBoardConfig(Geometry geometry, Rule rule, List<String> reasons) {

  /** The geometry grows to contain the pattern's own and never shrinks, so no cells are lost. */
  static RequiredBoardConfig of(Pattern pattern, Geometry board, Rule currentRule) {
    Rect bounds = pattern.cells().getBounds();
    List<String> reasons = new ArrayList<>();
    Geometry geometry = board;
    if (!new FloatingCells(pattern.cells(), 0, 0).fitsIn(board)) {
      Geometry patternGeometry = pattern.geometry();
      int width = maxDimension(board.width(), patternGeometry.width());
      int height = maxDimension(board.height(), patternGeometry.height());
      // Twisted edges need both sides, and those of a sphere must be equal.
      boolean keepsEdges =
          board.edges() == Edges.WRAP
              || (width > 0 && height > 0 && (board.edges() != Edges.SPHERE || width == height));
      geometry = new Geometry(width, height, keepsEdges ? board.edges() : Edges.DEAD);
      reasons.add(
          "The pattern is %s, which does not fit this board (%s). The board can be resized to %s."
              .formatted(TextFormats.formatSize(bounds), board, geometry));
    }
    RequiredBoardConfig ruleConfig = ofRule(pattern, geometry, currentRule);
    reasons.addAll(ruleConfig.reasons);
    return new RequiredBoardConfig(geometry, ruleConfig.rule, reasons);
  }

  /** Like {@link #of}, but keeps {@code geometry}. */
  static RequiredBoardConfig ofRule(Pattern original, Geometry geometry, Rule currentRule) {
    // Colours are a setting of the board, which a stamp does not need.
    Pattern pattern = original.withoutColours();
    List<String> reasons = new ArrayList<>();
    Rule rule = requireNonNullElse(pattern.rule(), currentRule);
    rule = isExtensionOf(currentRule, rule) ? currentRule : rule;
    if (!rule.equals(currentRule)) {
      reasons.add(
          "The pattern uses the rule %s, but this board uses %s."
                  .formatted(NamedRule.formatRule(rule), NamedRule.formatRule(currentRule))
              + (StateConversion.convertCells(pattern.cells(), rule, currentRule)
                      .equals(pattern.cells())
                  ? ""
                  : " If you keep the board, the pattern loses the states that the board's rule lacks."));
    }
    return new RequiredBoardConfig(geometry, rule, reasons);
  }

  /**
   * Whether {@code boardRule} only adds mark states to {@code patternRule}, as LifeHistory does to
   * Life.
   */
  private static boolean isExtensionOf(Rule boardRule, Rule patternRule) {
    return switch (boardRule) {
      case HistoryRule(TwoStateRule base) -> patternRule.equals(base);

      case SuperRule(TwoStateRule base) ->
          patternRule.equals(base) || patternRule.equals(new HistoryRule(base));
      case TwoStateRule _, ColouredRule _, GenerationsRule _, LargerThanLifeRule _, VolumeRule _ ->
          false;
    };
  }

  private static int maxDimension(int first, int second) {
    return first == 0 || second == 0 ? 0 : Math.max(first, second);
  }
}
