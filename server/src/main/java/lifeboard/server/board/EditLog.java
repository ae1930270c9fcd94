package lifeboard.server.board;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import lifeboard.server.memory.Lease;
import lifeboard.server.storage.EditRecord;
import org.jspecify.annotations.Nullable;

/**
 * The latest entries of a board's journal, in order and within a lease. When memory is short, the
 * oldest entries lose their cells, which the store also has, and then are dropped. Confined to the
 * tick thread.
 */
final class EditLog {
  private static final int MAX_ENTRIES = 100_000;

  /** The cells of an earlier generation are kept this long, for a replay that is catching up. */
  private static final long CELL_LIFETIME_MILLIS = 5_000;

  private final Lease lease;
  private final List<EditListEntry> entries = new ArrayList<>();
  private final Queue<EditListEntry> entriesWithCells = new ArrayDeque<>();
  private long recordBytes;
  private long cellBytes;
  private boolean truncated;

  EditLog(Lease lease) {
    this.lease = lease;
  }

  /** Returns the number of entries that fit. They get half of the lease, and cells the rest. */
  int getCapacity() {
    return Math.clamp(lease.getLimitBytes() / 2 / EditListEntry.ENTRY_BYTES, 2, MAX_ENTRIES);
  }

  /** Returns the entries, oldest first. The caller must not modify the list. */
  List<EditListEntry> getEntries() {
    return entries;
  }

  /** Returns the entries after {@code moment}, oldest first, as a view. */
  List<EditListEntry> listEntriesAfter(long moment) {
    return entries.subList(findIndexAfter(moment), entries.size());
  }

  @Nullable EditListEntry findEntry(long moment) {
    EditListEntry entry = findLatestEntry(moment);
    return entry != null && entry.record.moment() == moment ? entry : null;
  }

  /** Returns the latest entry up to {@code moment}, inclusive. */
  @Nullable EditListEntry findLatestEntry(long moment) {
    int index = findIndexAfter(moment) - 1;
    return index < 0 ? null : entries.get(index);
  }

  /** Returns whether older entries have been dropped for lack of memory. */
  boolean isTruncated() {
    return truncated;
  }

  void markTruncated() {
    truncated = true;
  }

  void addEntry(EditListEntry entry) {
    entries.add(entry);
    recordBytes += entry.getRecordBytes();
    if (entry.getCachedDelta() != null) {
      entriesWithCells.add(entry);
      cellBytes += entry.getCellBytes();
    }
    long limitBytes = lease.getLimitBytes();
    if (entries.size() > MAX_ENTRIES || recordBytes > limitBytes / 2) {
      dropOldestEntries();
    }
    while (!entriesWithCells.isEmpty()
        && (recordBytes + cellBytes > limitBytes
            || areCellsObsolete(entriesWithCells.element().record, entry.record))) {
      EditListEntry oldest = entriesWithCells.remove();
      cellBytes -= oldest.getCellBytes();
      oldest.evictCells();
    }
    lease.resize(recordBytes + cellBytes);
  }

  /** Drops a sixteenth at once, because removing from the front copies the list. */
  private void dropOldestEntries() {
    int count = Math.min(entries.size() / 16 + 1, Math.max(0, entries.size() - 2));
    List<EditListEntry> dropped = entries.subList(0, count);
    recordBytes -= dropped.stream().mapToLong(EditListEntry::getRecordBytes).sum();
    dropped.clear();
    truncated |= count > 0;
  }

  private boolean areCellsObsolete(EditRecord record, EditRecord latest) {
    return record.moment() < entries.getFirst().record.moment()
        || (record.generation() != latest.generation()
            && latest.timeMillis() - record.timeMillis() > CELL_LIFETIME_MILLIS);
  }

  private int findIndexAfter(long moment) {
    int low = 0;
    int high = entries.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (entries.get(middle).record.moment() <= moment) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
