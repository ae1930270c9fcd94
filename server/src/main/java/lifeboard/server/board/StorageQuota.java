package lifeboard.server.board;

import java.util.HashMap;
import java.util.Map;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.limit.TokenBucket;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.DiskUsage;
import org.jspecify.annotations.Nullable;

/**
 * Limits what the holders of an invite can store, so that they can neither fill the disk nor
 * quickly force a board's history to be trimmed. Thread-safe.
 *
 * <p>Writes are limited per invite and address. Large and small writes have separate token buckets,
 * so that a player who exhausts the first does not stop others at the same address from drawing. A
 * write is charged after it is made, so a balance can be negative.
 */
public final class StorageQuota {
  /** Capacity of each bucket. The two together equal half of a board's history limit. */
  private static final long BURST_BYTES = 64 << 20;

  private static final long BYTES_PER_HOUR = 32 << 20;

  private record BucketKey(long inviteId, String address, boolean large) {}

  private final DiskUsage usage;
  private final Scheduler scheduler;
  private final Map<BucketKey, TokenBucket> buckets = new HashMap<>();
  private int sizeAfterPruning;

  StorageQuota(DiskUsage usage, Scheduler scheduler) {
    this.usage = usage;
    this.scheduler = scheduler;
  }

  /**
   * Returns the invite that a player's writes and new boards are charged to, or {@link
   * CatalogEntry#NO_CREATOR} if the player has no quota. On a board created through an invite,
   * every player is charged to that invite, since the board's host can issue any number of others.
   */
  public long findChargedInviteId(BoardAuthorization authorization) {
    ClientPrincipal principal = authorization.getPrincipal();
    long creatorInviteId = usage.getCreatorInviteId(authorization.getBoardId());
    if (principal.isServerHost()) {
      return CatalogEntry.NO_CREATOR;
    } else if (creatorInviteId != CatalogEntry.NO_CREATOR) {
      return creatorInviteId;
    }
    return principal.invite() == null ? CatalogEntry.GUEST_CREATOR : principal.invite().id();
  }

  /**
   * Throws {@link Refusal} if the holders of {@code inviteId} may not create {@code boardCount}
   * more boards.
   */
  public void checkCanCreateBoards(long inviteId, int boardCount) {
    if (inviteId != CatalogEntry.NO_CREATOR) {
      if (usage.getBoardCount(inviteId) + boardCount > Limits.MAX_BOARDS_PER_INVITE) {
        throw new Refusal(
            ErrorCode.TOO_LARGE,
            "One invite link can create at most "
                + Limits.MAX_BOARDS_PER_INVITE
                + " boards; delete and purge one first");
      }
      checkDiskSpace(inviteId);
    }
  }

  /**
   * Throws {@link Refusal} if the player's write quota or the available disk space is exhausted.
   */
  void checkCanWrite(BoardAuthorization authorization, boolean large) {
    BucketKey key = findBucketKey(authorization, large);
    if (key == null) {
      return;
    }
    if (large) {
      checkDiskSpace(usage.getCreatorInviteId(authorization.getBoardId()));
    }
    double availableBytes = consumeBytes(key, 0);
    if (availableBytes <= 0) {
      throw new Refusal(
          ErrorCode.OVER_ALLOWANCE,
          "An invite link can store %s of %s edits per hour from one address, after the first %s. Try again in %d min"
              .formatted(
                  MemoryBudget.formatBytes(BYTES_PER_HOUR),
                  large ? "large" : "small",
                  MemoryBudget.formatBytes(BURST_BYTES),
                  1 + (long) (-availableBytes * 60 / BYTES_PER_HOUR)));
    }
  }

  void chargeWrite(BoardAuthorization authorization, boolean large, long bytes) {
    BucketKey key = findBucketKey(authorization, large);
    if (key != null) {
      consumeBytes(key, bytes);
    }
  }

  private void checkDiskSpace(long inviteId) {
    if (usage.isNearlyFull()) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The server is near its disk limit of "
              + MemoryBudget.formatBytes(usage.getMaxBytes())
              + ", so only hosts can make large edits or create boards");
    } else if (usage.isOverQuota(inviteId)) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "Boards created with one invite link can use at most "
              + MemoryBudget.formatBytes(usage.getMaxBytesPerInvite())
              + " of disk space; delete and purge one first");
    }
  }

  /**
   * Returns null for exempt players: server hosts, and hosts of a board that a server host created.
   */
  private @Nullable BucketKey findBucketKey(BoardAuthorization authorization, boolean large) {
    long inviteId = findChargedInviteId(authorization);
    boolean exempt =
        inviteId == CatalogEntry.NO_CREATOR
            || (usage.getCreatorInviteId(authorization.getBoardId()) == CatalogEntry.NO_CREATOR
                && authorization.hasRole(Role.HOST));
    return exempt ? null : new BucketKey(inviteId, authorization.getPrincipal().address(), large);
  }

  /** Returns the remaining balance in bytes, which may be negative. */
  private synchronized double consumeBytes(BucketKey key, long bytes) {
    long nowNanos = scheduler.getNanoTime();
    if (buckets.size() > 2 * sizeAfterPruning) {
      buckets.values().removeIf(bucket -> bucket.isFull(nowNanos));
      sizeAfterPruning = buckets.size();
    }
    return buckets
        .computeIfAbsent(key, _ -> new TokenBucket(BYTES_PER_HOUR / 3600.0, BURST_BYTES, nowNanos))
        .forceConsume((double) bytes, nowNanos);
  }
}
