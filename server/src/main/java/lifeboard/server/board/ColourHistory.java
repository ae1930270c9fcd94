package lifeboard.server.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.StoredColour;

/**
 * The colours that a board's players have had, and the changes that are not yet in its journal. The
 * least recently seen are evicted, viewers first. Not thread-safe.
 */
final class ColourHistory {
  static final int MAX_ENTRIES = 512;

  /** Limits the tokens of one device and name, so that a script cannot evict other players. */
  static final int MAX_ENTRIES_PER_NAME = 16;

  /** By id, least recently seen first. */
  private final SequencedMap<Long, StoredColour> entries = new LinkedHashMap<>();

  private final Map<Long, StoredColour> unsavedEntries = new HashMap<>();
  private final List<Long> removedIds = new ArrayList<>();
  private long lastId;

  /** {@code stored} must be sorted by id. */
  ColourHistory(List<StoredColour> stored) {
    stored.forEach(entry -> entries.put(entry.id(), entry));
    lastId = stored.isEmpty() ? 0 : stored.getLast().id();
  }

  /** Returns the entries, least recently seen first. */
  Stream<StoredColour> streamEntries() {
    return entries.values().stream();
  }

  /** Stores {@code entry}, whose id is ignored, in place of the same player's previous one. */
  void putEntry(StoredColour entry) {
    Optional<StoredColour> previous =
        streamEntries().filter(old -> isSamePlayer(old, entry)).findAny();
    if (previous.isPresent()) {
      StoredColour old = previous.get();
      // Most joins write nothing. The stored order is refreshed only before it could cause an
      // eviction.
      if (old.equals(entry.withId(old.id())) && lastId - old.id() < MAX_ENTRIES / 2) {
        entries.putLast(old.id(), old);
        return;
      }
      removeEntry(old);
    }
    StoredColour added = entry.withId(++lastId);
    entries.put(added.id(), added);
    unsavedEntries.put(added.id(), added);
    evictExcess(
        old -> old.subjectId() == entry.subjectId() && old.name().equals(entry.name()),
        MAX_ENTRIES_PER_NAME);
    evictExcess(_ -> true, MAX_ENTRIES);
  }

  boolean hasChanges() {
    return !unsavedEntries.isEmpty() || !removedIds.isEmpty();
  }

  /** Adds the changes since the previous call to the next commit of {@code journal}. */
  void drainChanges(Journal journal) {
    removedIds.forEach(journal::removePlayerColour);
    unsavedEntries.values().forEach(journal::putPlayerColour);
    removedIds.clear();
    unsavedEntries.clear();
  }

  private void evictExcess(Predicate<StoredColour> filter, int maxCount) {
    long excessCount = streamEntries().filter(filter).count() - maxCount;
    if (excessCount > 0) {
      streamEntries()
          .filter(filter)
          .sorted(Comparator.comparing(entry -> !entry.viewer()))
          .limit(excessCount)
          .toList()
          .forEach(this::removeEntry);
    }
  }

  private void removeEntry(StoredColour entry) {
    entries.remove(entry.id());
    if (unsavedEntries.remove(entry.id()) == null) {
      removedIds.add(entry.id());
    }
  }

  private static boolean isSamePlayer(StoredColour first, StoredColour second) {
    return first.playerId() == second.playerId()
        && (first.playerId() != StoredColour.NO_TOKEN
            || (first.name().equals(second.name()) && first.rank() == second.rank()));
  }
}
