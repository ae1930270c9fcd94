package lifeboard.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.Rle;

/** The built-in patterns, loaded from {@code classics.txt} and {@code volumes.txt}. Immutable. */
final class PatternLibrary {
  /** The 2-D patterns. */
  static final List<LibraryEntry> ENTRIES = loadEntries("classics.txt", Rle::parse);

  /** The board that a 3-D pattern is in the middle of, when it is opened on its own. */
  private static final Geometry VOLUME = Geometry.createVolume(32, 32, 32, Edges.WRAP);

  static final List<LibraryEntry> VOLUME_ENTRIES =
      loadEntries("volumes.txt", PatternLibrary::parseVolume);

  private PatternLibrary() {}

  static List<String> getCategories() {
    return ENTRIES.stream().map(LibraryEntry::getCategory).distinct().toList();
  }

  /** Returns the 2-D entries that contain every word of {@code query}, most relevant first. */
  static List<LibraryEntry> searchEntries(String query) {
    return searchEntries(query, false);
  }

  /** Like {@link #searchEntries(String)}, for either the 3-D or the 2-D entries. */
  static List<LibraryEntry> searchEntries(String query, boolean isVolume) {
    String phrase = query.strip().toLowerCase(Locale.ROOT);
    List<String> words = Stream.of(phrase.split("\\s+")).map(PatternLibrary::toSingular).toList();
    return (isVolume ? VOLUME_ENTRIES : ENTRIES)
        .stream()
            .filter(entry -> words.stream().allMatch(entry.getSearchText()::contains))
            .sorted(comparingLong(entry -> -computeRelevance(entry, words)))
            .toList();
  }

  /**
   * Ranks names and categories above descriptions: "gun" must find guns before the eater, whose
   * description mentions one.
   */
  private static long computeRelevance(LibraryEntry entry, List<String> words) {
    String title = (entry.name() + " " + entry.getCategory()).toLowerCase(Locale.ROOT);
    return 2 * words.stream().filter(title::contains).count()
        + (title.startsWith(words.getFirst()) ? 1 : 0);
  }

  private static String toSingular(String word) {
    return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  private static List<LibraryEntry> loadEntries(
      String resourceName, Function<String, Pattern> parser) {
    try (InputStream in = requireNonNull(PatternLibrary.class.getResourceAsStream(resourceName))) {
      return Stream.of(new String(in.readAllBytes(), UTF_8).split("\r?\n\r?\n"))
          .filter(paragraph -> !paragraph.startsWith("#"))
          .map(paragraph -> parseEntry(paragraph, parser))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static LibraryEntry parseEntry(String paragraph, Function<String, Pattern> parser) {
    String[] lines = paragraph.split("\\R", 5);
    Pattern pattern = parser.apply(lines[4]);
    return new LibraryEntry(
        lines[0],
        lines[1],
        lines[2],
        lines[3],
        pattern.cells(),
        pattern.geometry(),
        pattern.getRuleOrDefault());
  }

  private static Pattern parseVolume(String rle3) {
    Pattern pattern = Patterns.parse(rle3).getFirst();
    return new Pattern(
        pattern.toVoxels().placeCentred(VOLUME), VOLUME, pattern.rule(), "", "", List.of());
  }
}
