package lifeboard.server.history;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import org.jspecify.annotations.Nullable;

/**
 * A request to read a board at an earlier moment.
 *
 * @param listPlan if not null, the board is advanced by this plan, which starts at {@code moment}
 * @param onProgress receives the completed fraction while a slow replay runs
 * @param reader runs on the history thread, and must neither modify nor retain the replay. Its
 *     lease covers the replay and one copy of its cells; the part not used by the replay is passed
 *     on with the result.
 * @param onPreempted runs if a higher priority needs the memory after the result has been delivered
 * @param result may be cancelled, or fail with a {@code Refusal}
 */
public record ReplayRequest<T>(
    long moment,
    @Nullable ListReplayPlan listPlan,
    LeasePriority priority,
    DoubleConsumer onProgress,
    BiFunction<Replay, Lease, T> reader,
    Runnable onPreempted,
    CompletableFuture<LeasedValue<T>> result) {

  /** Creates a request without progress reports, for a result that is closed promptly. */
  public static <T> ReplayRequest<T> of(
      long moment, LeasePriority priority, BiFunction<Replay, Lease, T> reader) {
    return new ReplayRequest<>(
        moment, null, priority, _ -> {}, reader, () -> {}, new CompletableFuture<>());
  }
}
