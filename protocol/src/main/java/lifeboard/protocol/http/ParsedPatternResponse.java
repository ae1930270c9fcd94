package lifeboard.protocol.http;

import java.util.Locale;
import java.util.Objects;
import lifeboard.engine.Cells;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.TextValidator;
import org.jspecify.annotations.Nullable;

/**
 * The response to {@code POST /boards/NAME/parse}: a pattern as a client without an engine can
 * draft and paste it.
 *
 * @param rle the cells, from 0,0, with the states of the board's rule
 * @param warning text for the user; null unless the pattern is for another rule
 * @param layers the RLE3 body of a 3-D pattern, whose {@code rle} is only its first layer
 */
public record ParsedPatternResponse(
    String name, Cells rle, @Nullable String warning, @Nullable String layers) {
  /** Such a client holds each cell as an object. */
  public static final int MAX_CELL_COUNT = 50_000;

  /** Throws {@link Refusal} if {@code pattern} has too many cells, or none on such a board. */
  public static ParsedPatternResponse of(Pattern pattern, Rule boardRule) {
    if (!(boardRule instanceof VolumeRule)) {
      pattern.checkTwoDimensional("A draft");
    }
    if (pattern.countCells() > MAX_CELL_COUNT) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          String.format(
              Locale.ROOT,
              "A draft may have %,d cells, but that pattern has %,d",
              MAX_CELL_COUNT,
              pattern.countCells()));
    }
    Rule targetRule = ColouredRule.removeColours(boardRule);
    Rule patternRule = Objects.requireNonNullElse(pattern.rule(), targetRule);
    Cells cells = StateConversion.convertCells(pattern.cells(), patternRule, targetRule);
    if (cells.isEmpty()) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "That pattern has no live cells");
    }
    boolean behavesAlike =
        StateConversion.removeMarkStates(ColouredRule.removeColours(patternRule))
            .equals(StateConversion.removeMarkStates(targetRule));
    Voxels voxels = pattern.geometry().isVolume() ? pattern.toVoxels().trim() : null;
    return new ParsedPatternResponse(
        pattern.name(),
        voxels == null ? cells.translateToOrigin() : voxels.getLayer(0),
        behavesAlike
            ? null
            : "That pattern is for the rule %s. This board uses %s."
                .formatted(
                    TextValidator.abbreviateRule(patternRule),
                    TextValidator.abbreviateRule(targetRule)),
        voxels == null ? null : voxels.formatBody());
  }
}
