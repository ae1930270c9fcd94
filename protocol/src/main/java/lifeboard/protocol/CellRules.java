package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;
import org.jspecify.annotations.Nullable;

/** Adds and removes colours, which messages have as a setting apart from the rule. */
public final class CellRules {
  private CellRules() {}

  /**
   * Returns {@code pattern} with a coloured rule. If it had none, its cells have no owner.
   *
   * @throws Refusal if its rule cannot have colours
   */
  public static Pattern addColours(Pattern pattern) {
    return pattern.rule() instanceof ColouredRule
        ? pattern
        : new Pattern(
            pattern.content(),
            pattern.geometry(),
            toCellRule(pattern.getRuleOrDefault(), true),
            pattern.name(),
            pattern.author(),
            pattern.comments(),
            pattern.generation());
  }

  /**
   * Returns {@code cells} with two states if {@code cellRule} has colours. That is the form of a
   * draft or a preview, which every client shares and draws in its author's colour.
   */
  public static Cells removeColours(Cells cells, Rule cellRule) {
    return cellRule instanceof ColouredRule && cells.getMaxState() > 1
        ? cells.mapStates(_ -> 1)
        : cells;
  }

  /** Returns the field {@code colours} of a message, which is omitted if false. */
  static @Nullable Boolean toColoursField(Rule rule, @Nullable Boolean colours) {
    return (rule instanceof ColouredRule || Boolean.TRUE.equals(colours)) ? true : null;
  }

  /** Throws {@link Refusal} if {@code baseRule} cannot have the requested colours. */
  static Rule toCellRule(Rule baseRule, boolean colours) {
    if (!colours) {
      return baseRule;
    } else if (ColouredRule.supportsBase(baseRule)) {
      return new ColouredRule((TwoStateRule) baseRule);
    } else if (baseRule instanceof VolumeRule) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "A 3-D board cannot have colours. Keep it 2-D, or switch colours off");
    }
    throw new Refusal(
        ErrorCode.INVALID_VALUE,
        "The rule %s cannot have colours, which need a two-state rule of range 1 without B0. Choose another rule, or switch colours off"
            .formatted(TextValidator.abbreviateRule(baseRule)));
  }

  /**
   * A null {@code rule} or {@code colours} keeps the setting, but a coloured rule implies colours.
   * A {@code depth} that changes the number of dimensions changes the rule to their default.
   */
  static Rule configureRule(
      Rule current, @Nullable Rule rule, @Nullable Boolean colours, @Nullable Integer depth) {
    Rule defaultRule =
        depth == null || (depth > 0) == (current instanceof VolumeRule)
            ? current
            : depth > 0 ? VolumeRule.BAYS_5766 : Rule.CONWAY;
    return toCellRule(
        ColouredRule.removeColours(requireNonNullElse(rule, defaultRule)),
        requireNonNullElse(
            colours, current instanceof ColouredRule || rule instanceof ColouredRule));
  }
}
