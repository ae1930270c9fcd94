package lifeboard.desktop.presence;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Forwards a frequently changing value: the first immediately, then at most one per interval, and
 * always the latest. Schedules nothing while the value is unchanged. Not thread-safe.
 */
final class Throttler<T> {
  private final Executor delayedExecutor;
  private final Consumer<T> consumer;
  private @Nullable T latestValue;
  private @Nullable T lastSentValue;
  private boolean isThrottled;

  Throttler(Executor delayedExecutor, Consumer<T> consumer) {
    this.delayedExecutor = delayedExecutor;
    this.consumer = consumer;
  }

  void offer(T value) {
    latestValue = value;
    sendIfDue();
  }

  private void sendIfDue() {
    if (!isThrottled && latestValue != null && !latestValue.equals(lastSentValue)) {
      lastSentValue = latestValue;
      isThrottled = true;
      consumer.accept(latestValue);
      delayedExecutor.execute(() -> {
        isThrottled = false;
        sendIfDue();
      });
    }
  }
}
