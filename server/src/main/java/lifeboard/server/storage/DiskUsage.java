package lifeboard.server.storage;

import java.util.HashMap;
import java.util.Map;

/**
 * The size of the database relative to its limit, in total and for the boards that each invite
 * created. Thread-safe.
 */
public final class DiskUsage {
  public static final long DEFAULT_MAX_BYTES = 10L << 30;

  /** The boards of one invite may use this fraction of the limit. */
  private static final double INVITE_QUOTA_FRACTION = 0.1;

  private static final double NEARLY_FULL_FRACTION = 0.9;

  private final long maxBytes;
  private final Map<Long, Long> creatorByBoard = new HashMap<>();
  private final Map<Long, Map<Long, Long>> boardBytesByCreator = new HashMap<>();
  private volatile long usedBytes;

  public DiskUsage(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  public long getMaxBytes() {
    return maxBytes;
  }

  public long getMaxBytesPerInvite() {
    return (long) (maxBytes * INVITE_QUOTA_FRACTION);
  }

  public boolean isNearlyFull() {
    return usedBytes >= maxBytes * NEARLY_FULL_FRACTION;
  }

  /** Returns the invite that created the board, or {@link CatalogEntry#NO_CREATOR}. */
  public synchronized long getCreatorInviteId(long boardId) {
    return creatorByBoard.getOrDefault(boardId, CatalogEntry.NO_CREATOR);
  }

  /** Includes deleted boards until they are purged. */
  public synchronized int getBoardCount(long creatorInviteId) {
    return getBoardBytes(creatorInviteId).size();
  }

  /** Includes deleted boards until they are purged. */
  public synchronized boolean isOverQuota(long creatorInviteId) {
    return getBoardBytes(creatorInviteId).values().stream().mapToLong(bytes -> bytes).sum()
        >= getMaxBytesPerInvite();
  }

  /** Counts a board against its creator's quota, until {@link #removeBoard}. */
  public synchronized void addBoard(CatalogEntry entry) {
    if (entry.creatorInviteId() != CatalogEntry.NO_CREATOR) {
      creatorByBoard.put(entry.id(), entry.creatorInviteId());
      boardBytesByCreator
          .computeIfAbsent(entry.creatorInviteId(), _ -> new HashMap<>())
          .put(entry.id(), 0L);
    }
  }

  public synchronized void removeBoard(long boardId) {
    getBoardBytes(getCreatorInviteId(boardId)).remove(boardId);
    creatorByBoard.remove(boardId);
  }

  /** Adds an estimate, which the next {@link #setBoardBytes} corrects. */
  synchronized void addBoardBytes(long boardId, long bytes) {
    getBoardBytes(getCreatorInviteId(boardId)).computeIfPresent(boardId, (_, old) -> old + bytes);
  }

  public synchronized void setBoardBytes(long boardId, long bytes) {
    getBoardBytes(getCreatorInviteId(boardId)).replace(boardId, bytes);
  }

  public void setUsedBytes(long bytes) {
    usedBytes = bytes;
  }

  private Map<Long, Long> getBoardBytes(long creatorInviteId) {
    return boardBytesByCreator.getOrDefault(creatorInviteId, new HashMap<>());
  }
}
