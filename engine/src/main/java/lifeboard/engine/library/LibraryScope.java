package lifeboard.engine.library;

import java.util.List;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;

/**
 * The part of the library that fits a board with {@code boardRule}. A 2-D board gets every 2-D
 * pattern. A 3-D board gets those of its rule or, if there are none, every 3-D pattern.
 */
public record LibraryScope(Rule boardRule) {
  public List<LibraryEntry> searchEntries(String query) {
    boolean filtersByRule = isLimitedToRule();
    return PatternLibrary.searchEntries(query, boardRule instanceof VolumeRule).stream()
        .filter(entry -> !filtersByRule || entry.rule().equals(boardRule))
        .toList();
  }

  public List<String> listCategories() {
    return searchEntries("").stream().map(LibraryEntry::getCategory).distinct().toList();
  }

  public boolean isLimitedToRule() {
    return PatternLibrary.VOLUME_ENTRIES.stream().anyMatch(entry -> entry.rule().equals(boardRule));
  }
}
