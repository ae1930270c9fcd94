package lifeboard.server.storage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.match.MatchState;
import org.jspecify.annotations.Nullable;

/**
 * Reads the committed data of boards. Thread-safe. Every method may block, and throws {@link
 * StorageException} if the data cannot be read.
 */
public interface BoardReader {
  /**
   * A snapshot from which later moments can be replayed.
   *
   * @param blockCount the number of its blocks; for a quadtree, -1 minus the number of its nodes
   */
  record SnapshotRef(long id, long moment, int blockCount) {
    /** About the least that HashLife takes for one node. */
    private static final int MIN_BYTES_PER_NODE = 24;

    public boolean isTree() {
      return blockCount < 0;
    }

    public int getChunkCount() {
      return isTree()
          ? TreeChunkCodec.countChunks(~blockCount)
          : CellChunkCodec.countChunks(blockCount);
    }

    /** Returns about the least memory that a board with these cells takes. */
    public long estimateMinBytes() {
      return isTree() ? (long) ~blockCount * MIN_BYTES_PER_NODE : Life.estimateMinBytes(blockCount);
    }
  }

  /** A snapshot without its cells, and the population that its chunks must add up to. */
  record SnapshotHeader(Snapshot withoutCells, long population) {}

  /**
   * The edit that produced {@code moment}, by inverting the cells of {@code delta} at {@code
   * generation}.
   */
  record StoredEdit(long moment, long generation, Cells delta) {}

  /** Reads the last committed state of a board. */
  StoredBoard readBoard(CatalogEntry entry);

  /**
   * Lists the latest snapshots from which {@code moment} can be replayed, nearest first. The others
   * are fallbacks for a damaged one. The list is never empty.
   */
  List<SnapshotRef> listBaseSnapshots(long boardId, long moment);

  SnapshotHeader readHeader(SnapshotRef base);

  /**
   * Returns the stored chunks of a snapshot that is a tree, in order, for {@link
   * TreeChunkCodec#decode}.
   */
  List<byte[]> readTreeChunks(SnapshotRef base);

  /** Returns null if {@code chunkIndex} is past the last chunk. */
  default @Nullable Cells readChunk(SnapshotRef base, int chunkIndex) {
    return readChunk(base, chunkIndex, List.of(Geometry.UNBOUNDED.getExtent()));
  }

  /**
   * Like {@link #readChunk(SnapshotRef, int)}, for only the blocks that intersect {@code areas}.
   */
  @Nullable Cells readChunk(SnapshotRef base, int chunkIndex, List<Rect> areas);

  /**
   * Returns the records of up to {@code maxCount} of the latest edits, oldest first. If one of
   * those edits has no intact record, the list begins there, with {@link EditRecord#ofBarrier}.
   */
  List<EditRecord> readEditRecords(long boardId, int maxCount);

  /** Returns the values of the insertion {@code firstEditId} and of some later ones, by edit id. */
  Map<Long, CellWrites> readWrites(long boardId, long firstEditId);

  /** Returns the position of the latest {@link Journal#putUnlock}. */
  Optional<EditPosition> findUnlock(long boardId);

  /**
   * Returns the edits after {@code afterMoment} and up to {@code lastMoment}, in order. If they are
   * many or large, only the first ones are returned.
   */
  List<StoredEdit> readEdits(long boardId, long afterMoment, long lastMoment);

  /**
   * Returns markers for the edits from {@code fromMoment} to {@code toMoment}: the latest edits,
   * the latest that are stored as snapshots, and an evenly spaced sample of the rest. The authors
   * are those of the latest 20,000 of these edits.
   *
   * @param endMoment the board's current moment
   */
  Timeline readTimeline(long boardId, long fromMoment, long toMoment, long endMoment);

  /**
   * Returns the highest command id among a player's receipts, or {@link Long#MIN_VALUE} if there is
   * none.
   */
  long findHighestCommandId(long boardId, long playerId);

  List<ServerMessage.BoardMetadata.Note> readNotes(long boardId);

  /** Returns the scheduled and held pastes, oldest first. */
  List<StoredPaste> readScheduledPastes(long boardId);

  /** Returns {@link MatchState#NONE} if the board has never had a match. */
  MatchState readMatch(long boardId);

  /** Returns the players' colours, sorted by id. */
  List<StoredColour> readPlayerColours(long boardId);

  /** Returns the bookmarks, oldest first. */
  List<ServerMessage.BoardMetadata.Bookmark> readBookmarks(long boardId);
}
