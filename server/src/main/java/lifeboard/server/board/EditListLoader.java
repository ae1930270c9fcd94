package lifeboard.server.board;

import java.util.List;
import java.util.Optional;
import lifeboard.server.memory.Lease;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import lifeboard.server.storage.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rebuilds a board's {@link EditList} from the store. Blocks the calling thread. */
final class EditListLoader {
  private static final Logger LOG = LoggerFactory.getLogger(EditListLoader.class);

  private EditListLoader() {}

  /** If the records cannot be read, the list begins at the board's current moment. */
  static EditList loadEditList(BoardReader reader, long boardId, BoardState board, Lease lease) {
    EditLog log = new EditLog(lease);
    EditList list = new EditList(log);
    try {
      int capacity = log.getCapacity();
      List<EditRecord> records = reader.readEditRecords(boardId, capacity);
      if (records.size() == capacity) {
        log.markTruncated();
      }
      addRecords(list, records, reader.findUnlock(boardId));
    } catch (StorageException e) {
      LOG.error("Board {}: {}. Its earlier edits cannot be undone.", boardId, e.getMessage());
    }
    if (log.getEntries().isEmpty()) {
      list.addRecord(EditRecord.ofBarrier(board.getMoment(), board.getGeneration()), null, null);
    }
    return list;
  }

  private static void addRecords(
      EditList list, List<EditRecord> records, Optional<EditPosition> unlock) {
    for (int i = 0; i < records.size(); i++) {
      long moment = records.get(i).moment();
      long nextMoment = i + 1 < records.size() ? records.get(i + 1).moment() : Long.MAX_VALUE;
      list.addRecord(records.get(i), null, null);
      unlock
          .filter(position -> position.id() >= moment && position.id() < nextMoment)
          .ifPresent(list::addUnlock);
    }
  }
}
