package lifeboard.engine.rule;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Selects the notation of a rule string, and adds the string to the message of any error. */
final class RuleParser {
  private static final Pattern MAP =
      Pattern.compile(
          "(?i)map([a-z\\d+/]{86}|[a-z\\d+/]{22}|[a-z\\d+/]{6})(?:==)?(?:/[cg]?(\\d{1,3}))?");
  private static final Pattern VARIANT = Pattern.compile("(?i)(.+)(history|super|colou?rs)");
  private static final Pattern SPACED_SEPARATOR = Pattern.compile("(?<! ) *+([/,]) *+");

  /** What word processors and web pages substitute for a minus sign. */
  private static final Pattern DASH = Pattern.compile("[\\p{Pd}\\u2212]");

  private static final int MAX_NUMBER_DIGITS = 9;

  private RuleParser() {}

  static Rule parse(String text) {
    try {
      checkLength(text);
      Rule rule =
          parseWithVariant(
              SPACED_SEPARATOR
                  .matcher(DASH.matcher(text.strip()).replaceAll("-"))
                  .replaceAll("$1"));
      if (rule instanceof LargerThanLifeRule) {
        // Its canonical string, which is stored and parsed again, can be longer than the text.
        checkLength(rule.toString());
      }
      return rule;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "The rule \"%.80s\" cannot be used: %s".formatted(text, e.getMessage()), e);
    }
  }

  /** Parses decimal digits, of which there may be too many for an {@code int}. */
  static int parseNumber(String digits) {
    if (digits.length() > MAX_NUMBER_DIGITS) {
      throw new IllegalArgumentException("the number %.20s has too many digits".formatted(digits));
    }
    return Integer.parseInt(digits);
  }

  private static void checkLength(String text) {
    if (text.length() > Rule.MAX_TEXT_LENGTH) {
      throw new IllegalArgumentException(
          "it has " + text.length() + " characters, and the limit is " + Rule.MAX_TEXT_LENGTH);
    }
  }

  private static Rule parseWithVariant(String text) {
    Matcher variant = VARIANT.matcher(text);
    // The digits of a MAP rule can end in the same letters.
    if (!variant.matches() || MAP.matcher(text).matches()) {
      return parseBase(text);
    }
    if (!(parseBase(variant.group(1).strip()) instanceof TwoStateRule base)) {
      throw new IllegalArgumentException(
          "History, Super and Colours can follow only a two-state rule of range 1");
    }
    return switch (variant.group(2).toLowerCase(Locale.ROOT)) {
      case "history" -> new HistoryRule(base);
      case "super" -> new SuperRule(base);
      default -> new ColouredRule(base);
    };
  }

  private static Rule parseBase(String text) {
    Matcher map = MAP.matcher(text);
    if (map.matches()) {
      TwoStateRule base = MapNotation.parse(map.group(1));
      return map.group(2) == null ? base : RangeOneNotation.withStateCount(base, map.group(2));
    }
    String lowerCaseText = text.toLowerCase(Locale.ROOT);
    return VolumeNotation.parse(lowerCaseText)
        .or(() -> RangeOneNotation.parse(lowerCaseText))
        .or(() -> LargerThanLifeNotation.parse(lowerCaseText))
        .or(() -> parseName(text))
        .orElseThrow(
            () -> new IllegalArgumentException(UnsupportedRules.describeCause(lowerCaseText)));
  }

  private static Optional<Rule> parseName(String text) {
    return NamedRule.findByName(text).map(NamedRule::parseRule);
  }
}
