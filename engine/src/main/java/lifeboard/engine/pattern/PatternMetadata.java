package lifeboard.engine.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Geometry;
import lifeboard.engine.RuleConstraints;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/** Accumulates a pattern's name, author, comments, rule and generation during parsing. */
final class PatternMetadata {
  /**
   * A tag must be followed by whitespace: "#N Glider" is a name, and "#Not a name" is a comment.
   */
  private static final java.util.regex.Pattern TAGGED_LINE =
      java.util.regex.Pattern.compile("(?s)#([NOCcD])(?:\\s(.*))?");

  private static final java.util.regex.Pattern LABELLED_LINE =
      java.util.regex.Pattern.compile("(?is)\\s*(name|author):(.*)");
  private static final java.util.regex.Pattern RULE_LINE =
      java.util.regex.Pattern.compile("(?s)#[Rr](?=[\\s\\d/]|[BbSs][\\d/])\\s*+(\\S+).*");

  /** Golly splits a macrocell line at 10,000 bytes, and would parse the remainder as cells. */
  private static final java.util.regex.Pattern OUTPUT_LINE_CHUNK =
      java.util.regex.Pattern.compile("(?s).{1,2000}|^$");

  private static final int MAX_COMMENT_CHARACTERS = 1_000_000;

  private final List<String> comments = new ArrayList<>();
  private String name = "";
  private String author = "";
  private long commentLength;
  private long generation;
  private @Nullable GollyRule gollyRule;
  private final @Nullable Rule fallbackRule;

  /** {@code fallbackRule} is used if the pattern's own rule is missing or unsupported. */
  PatternMetadata(@Nullable Rule fallbackRule) {
    this.fallbackRule = fallbackRule;
    gollyRule = fallbackRule == null ? null : new GollyRule(fallbackRule, Geometry.UNBOUNDED);
  }

  /** Returns the rule in a line such as {@code #R 23/3}, or null for any other line. */
  static @Nullable String findRule(String line) {
    Matcher rule = RULE_LINE.matcher(line);
    return rule.matches() ? rule.group(1) : null;
  }

  /** Writes the name, author and comments, with the corresponding prefix on each line. */
  static void write(
      Pattern pattern,
      String namePrefix,
      String authorPrefix,
      String commentPrefix,
      BufferedTextWriter out) {
    pattern.name().lines().forEach(line -> writeLine(namePrefix, line, out));
    pattern.author().lines().forEach(line -> writeLine(authorPrefix, line, out));
    for (String text : pattern.comments()) {
      (text + "\n").lines().forEach(line -> writeLine(commentPrefix, line, out));
    }
  }

  /** Throws {@link PatternException} at {@code position} if one pattern's comments are too long. */
  static void checkLength(long characterCount, SourcePosition position) {
    if (characterCount > MAX_COMMENT_CHARACTERS) {
      throw position.createError("the comments may have at most 1,000,000 characters in all");
    }
  }

  /** Parses a line that starts with # or !. */
  void addCommentLine(String line, SourcePosition position) {
    commentLength += line.length() + 1;
    checkLength(commentLength, position);
    Matcher tagged = TAGGED_LINE.matcher(line);
    if (line.startsWith("!")) {
      addLabelledLine(line.substring(1));
    } else if (!tagged.matches()) {
      comments.add(line.substring(1).strip());
    } else {
      String text = tagged.group(2) == null ? "" : tagged.group(2);
      switch (tagged.group(1)) {
        case "N" -> addName(text);
        case "O" -> addAuthor(text);
        case "D" -> addLabelledLine(text);
        default -> comments.add(text.stripTrailing());
      }
    }
  }

  /** Parses a rule in Golly's syntax, with its board. */
  void setRule(String text, SourcePosition position) {
    int colonIndex = text.indexOf(':');
    int ruleEnd = colonIndex < 0 ? text.length() : colonIndex;
    Rule rule;
    try {
      rule = Rule.parse(text.substring(0, ruleEnd).strip());
    } catch (IllegalArgumentException e) {
      rule = requireFallbackRule(String.valueOf(e.getMessage()), position);
    }
    try {
      gollyRule = GollyRule.parse(rule + text.substring(ruleEnd));
      RuleConstraints.checkGeometry(gollyRule.geometry(), gollyRule.rule());
    } catch (IllegalArgumentException e) {
      throw position.createError(e);
    }
  }

  /** Returns the fallback rule, or throws with {@code reason} if there is none. */
  Rule requireFallbackRule(String reason, SourcePosition position) {
    if (fallbackRule == null) {
      throw new UnsupportedRuleException(position, reason);
    }
    return fallbackRule;
  }

  /** Parses the value of {@code Gen=} or {@code #G}. */
  void setGeneration(String value, SourcePosition position) {
    if (!value.matches("\\d{1,18}") || Long.parseLong(value) > Pattern.MAX_FILE_GENERATION) {
      throw position.createError(
          String.format(
              Locale.ROOT,
              "the generation must be an integer from 0 to %,d, but was \"%.40s\"",
              Pattern.MAX_FILE_GENERATION,
              value));
    }
    generation = Long.parseLong(value);
  }

  GollyRule getGollyRule() {
    return gollyRule == null ? GollyRule.DEFAULT : gollyRule;
  }

  /**
   * Returns the state that has {@code number} in a file. Without a rule, any state is valid.
   *
   * @throws PatternException at {@code position} if the rule has no such state
   */
  int toState(int number, SourcePosition position) {
    int maxNumber =
        gollyRule == null ? Blocks.MAX_STATE : FileStates.getMaxNumber(gollyRule.rule());
    if (number > maxNumber) {
      throw position.createError(
          "a cell has state %d, but the highest state of %.60s is %d"
              .formatted(number, gollyRule == null ? "any rule" : gollyRule.rule(), maxNumber));
    }
    return FileStates.toState(getGollyRule().rule(), number);
  }

  Pattern toPattern(BlockSource cells) {
    return toPattern(cells, getGollyRule().geometry(), gollyRule == null ? null : gollyRule.rule());
  }

  Pattern toPattern(BlockSource cells, Geometry geometry, @Nullable Rule rule) {
    return new Pattern(cells, geometry, rule, name, author, comments, generation);
  }

  private void addLabelledLine(String text) {
    Matcher labelled = LABELLED_LINE.matcher(text);
    if (!labelled.matches()) {
      comments.add(text.stripTrailing());
    } else if (labelled.group(1).equalsIgnoreCase("name")) {
      addName(labelled.group(2));
    } else {
      addAuthor(labelled.group(2));
    }
  }

  private void addName(String text) {
    name = keepFirstOrAddComment(name, text.strip());
  }

  private void addAuthor(String text) {
    author = keepFirstOrAddComment(author, text.strip());
  }

  /** Returns the first non-empty value, and stores a later one as a comment. */
  private String keepFirstOrAddComment(String currentValue, String newValue) {
    if (currentValue.isEmpty()) {
      return newValue;
    }
    if (!newValue.isEmpty()) {
      comments.add(newValue);
    }
    return currentValue;
  }

  private static void writeLine(String prefix, String line, BufferedTextWriter out) {
    // A NUL would make the file be detected as binary.
    Matcher chunks = OUTPUT_LINE_CHUNK.matcher(line.replace('\0', ' '));
    while (chunks.find()) {
      out.append((prefix + chunks.group()).stripTrailing()).append('\n');
    }
  }
}
