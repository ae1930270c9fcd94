package lifeboard.server.board;

import lifeboard.engine.Cells;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeaseGroup;
import lifeboard.server.memory.MemoryPool;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the count and memory of a board's unanswered commands. Each role may fill only a fraction
 * of the limits, so that a lower role cannot starve a higher one. Thread-safe.
 */
final class CommandBacklog {
  private static final int MAX_COMMANDS = 32_768;

  /** Estimated size of a command, its reply callbacks, its journal rows and one block of cells. */
  private static final int COMMAND_BYTES = 1_500;

  private final LeaseGroup leases;
  private final Lease lease;
  private int commandCount;

  CommandBacklog(LeaseGroup leases) {
    this.leases = leases;
    lease = leases.createLease(MemoryPool.COMMANDS);
  }

  /**
   * Returns the bytes that {@code command} holds in {@link MemoryPool#WORK} while queued: the cells
   * of a large paste.
   */
  static long getWorkBytes(Command command) {
    return CommandProperties.isLargePaste(command) ? estimatePasteBytes(command) : 0;
  }

  /**
   * Returns a copy of {@code request} that is counted until its reply, or null if the backlog is
   * full.
   */
  @Nullable CommandRequest tryAdmit(CommandRequest request) {
    long workBytes = getWorkBytes(request.command());
    long bytes = COMMAND_BYTES + estimatePasteBytes(request.command()) - workBytes;
    if (!tryAdd(bytes, request.player().role())) {
      return null;
    }
    CommandRequest admitted = request.withCleanup(() -> removeCommand(bytes));
    if (workBytes == 0) {
      return admitted;
    }
    Lease cellsLease = leases.createLease(MemoryPool.WORK);
    if (cellsLease.tryResize(workBytes)) {
      return admitted.withCleanup(cellsLease::close);
    }
    cellsLease.close();
    removeCommand(bytes);
    return null;
  }

  synchronized boolean isEmpty() {
    return commandCount == 0;
  }

  private synchronized boolean tryAdd(long bytes, Role role) {
    double fraction =
        switch (role) {
          case VIEWER -> 0.25;
          case EDITOR -> 0.75;
          case HOST -> 1;
        };
    long totalBytes = lease.getBytes() + bytes;
    boolean fits =
        commandCount < MAX_COMMANDS * fraction
            && totalBytes <= (long) (lease.getLimitBytes() * fraction);
    if (fits) {
      lease.resize(totalBytes);
      commandCount++;
    }
    return fits;
  }

  private synchronized void removeCommand(long bytes) {
    commandCount--;
    lease.resize(lease.getBytes() - bytes);
  }

  private static long estimatePasteBytes(Command command) {
    return command instanceof Command.Paste paste
        ? (long) paste.rle().getBlockCount() * Cells.BLOCK_BYTES
        : 0;
  }
}
