package lifeboard.server.board;

import java.util.ArrayDeque;
import java.util.Queue;

/** Runs a board's {@link AmendmentReplay}s one at a time, in order. Confined to the tick thread. */
final class AmendmentQueue {
  private final BoardContext context;
  private final AmendmentPlanner planner;

  /** Each element starts one replay. The first is that of the replay in progress. */
  private final Queue<Runnable> replays = new ArrayDeque<>();

  AmendmentQueue(BoardContext context, AmendmentPlanner planner) {
    this.context = context;
    this.planner = planner;
  }

  void enqueueReplay(CommandRequest request, long editBytes, AmendmentReplay.Listener listener) {
    replays.add(() ->
        new AmendmentReplay(context, planner, request, editBytes, listener, this::startNextReplay)
            .start());
    if (replays.size() == 1) {
      replays.element().run();
    }
  }

  private void startNextReplay() {
    replays.remove();
    if (!replays.isEmpty()) {
      // As a new task, so that the finished replay is applied first.
      context.tickThread().execute(replays.element());
    }
  }
}
