package lifeboard.engine.library;

import java.util.List;
import java.util.Locale;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;

/**
 * One pattern of the library.
 *
 * @param credit the discoverer and year
 * @param behaviour the category, followed by measurable properties: "Gun, period 30"
 * @param geometry unbounded, or for a 3-D pattern a volume, of which {@code cells} is the stack
 */
public record LibraryEntry(
    String name,
    String credit,
    String behaviour,
    String description,
    Cells cells,
    Geometry geometry,
    Rule rule) {
  public String getCategory() {
    return behaviour.split(",", 2)[0];
  }

  public Pattern toPattern() {
    List<String> comments = List.of(behaviour + ".", description);
    return new Pattern(cells, geometry, rule, name, credit, comments);
  }

  /** Returns the name, which screen readers and a list's type-ahead search use. */
  @Override
  public String toString() {
    return name;
  }

  String getSearchText() {
    return String.join(" ", name, credit, behaviour, description, rule.toString())
        .toLowerCase(Locale.ROOT);
  }
}
