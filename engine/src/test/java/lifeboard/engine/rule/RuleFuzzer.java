package lifeboard.engine.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/**
 * Jazzer fuzz target. Any text must either be rejected with a short message, or parse to a rule
 * that round-trips through its canonical string, and can be described and stepped.
 */
public final class RuleFuzzer {
  private RuleFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    checkText(new String(bytes, UTF_8));
  }

  /** Returns whether {@code text} is a rule. */
  static boolean checkText(String text) {
    Rule rule;
    try {
      rule = Rule.parse(text);
    } catch (IllegalArgumentException rejection) {
      assertThat(rejection).message().as(text).startsWith("The rule \"").hasSizeLessThan(300);
      assertThat(rejection).cause().as(text).isExactlyInstanceOf(IllegalArgumentException.class);
      return false;
    }
    assertThat(Rule.parse(rule.toString())).as(text).isEqualTo(rule);
    assertThat(RuleDescriptions.describeRule(rule)).as(text).hasSizeLessThan(800);
    for (int generation = 0; generation < 2; generation++) {
      boolean isEmptySpaceBorn =
          switch (rule) {
            case RangeOneRule rangeOne ->
                rangeOne.getBase().getSteppingTable(generation).isAliveNext(0);
            case LargerThanLifeRule larger -> larger.getSteppingRule(generation).isBorn(0);
            case VolumeRule volume -> volume.isAliveNext(false, 0);
          };
      assertThat(isEmptySpaceBorn).as(text).isFalse();
    }
    return true;
  }
}
