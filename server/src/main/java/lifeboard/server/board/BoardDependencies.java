package lifeboard.server.board;

import lifeboard.server.auth.AuthService;
import lifeboard.server.history.HistoryService;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.Store;

/** The services that all boards of a server share. */
public record BoardDependencies(
    Scheduler scheduler,
    Store store,
    AuthService authService,
    HistoryService historyService,
    MemoryBudget budget,
    StorageQuota quota,
    ServerMetrics metrics) {

  public static BoardDependencies create(
      Scheduler scheduler,
      Store store,
      AuthService authService,
      long heapBytes,
      ServerMetrics metrics) {
    MemoryBudget budget = new MemoryBudget(heapBytes, scheduler);
    return new BoardDependencies(
        scheduler,
        store,
        authService,
        new HistoryService(store.getBoardReader(), scheduler, budget),
        budget,
        new StorageQuota(store.getDiskUsage(), scheduler),
        metrics);
  }
}
