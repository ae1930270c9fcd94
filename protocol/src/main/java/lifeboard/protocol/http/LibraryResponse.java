package lifeboard.protocol.http;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.library.LibraryEntry;
import lifeboard.engine.library.LibraryScope;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/** The response to {@code GET /boards/NAME/library}: the matching patterns, most relevant first. */
public record LibraryResponse(List<LibraryPattern> patterns) {
  /**
   * One built-in pattern.
   *
   * @param rule its name and notation, for the user
   * @param rle its cells from 0,0, for a thumbnail; null if it is 3-D
   * @param file the text of its pattern file, for an upload
   */
  public record LibraryPattern(
      String name,
      String credit,
      String category,
      String behaviour,
      String description,
      String rule,
      @Nullable Cells rle,
      String file) {
    private static LibraryPattern of(LibraryEntry entry) {
      Pattern pattern = entry.toPattern();
      return new LibraryPattern(
          entry.name(),
          entry.credit(),
          entry.getCategory(),
          entry.behaviour(),
          entry.description(),
          NamedRule.formatRule(entry.rule()),
          entry.geometry().isVolume() ? null : entry.cells().translateToOrigin(),
          PatternFormat.selectForTransfer(pattern).format(pattern));
    }
  }

  /** Lists the patterns that fit {@code boardRule} and contain every word of {@code query}. */
  public static LibraryResponse of(Rule boardRule, String query) {
    return new LibraryResponse(
        new LibraryScope(boardRule).searchEntries(query).stream().map(LibraryPattern::of).toList());
  }
}
