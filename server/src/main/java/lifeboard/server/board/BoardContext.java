package lifeboard.server.board;

import lifeboard.server.memory.LeaseGroup;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.presence.PresenceTracker;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.Journal;

/**
 * The parts of one open board that its command classes share.
 *
 * @param leases the board's leases, which are all released when it closes
 */
record BoardContext(
    BoardState board,
    TickThread tickThread,
    Journal journal,
    Checkpointer checkpointer,
    BoardStoreView storeView,
    PresenceTracker presence,
    LeaseGroup leases,
    MemoryBudget budget,
    StorageQuota storageQuota,
    EditList editList,
    Scheduler scheduler,
    PlayerColours colours) {}
