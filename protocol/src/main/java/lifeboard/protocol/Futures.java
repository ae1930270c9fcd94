package lifeboard.protocol;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Callbacks for futures that can fail with a protocol error. */
public final class Futures {
  private Futures() {}

  /**
   * Runs {@code onResult} or {@code onError} on {@code executor} when {@code future} completes, and
   * neither if it is cancelled. An exception from a callback, or an unexpected failure of {@code
   * future}, is thrown on the executor's thread instead of being lost in another future.
   */
  public static <T> void whenDone(
      CompletableFuture<T> future,
      Executor executor,
      Consumer<T> onResult,
      Consumer<ErrorInfo> onError) {
    var _ =
        future.whenComplete((result, failure) -> {
          if (!future.isCancelled()) {
            executor.execute(
                failure == null
                    ? () -> onResult.accept(result)
                    : () -> onError.accept(ErrorInfo.from(failure)));
          }
        });
  }
}
