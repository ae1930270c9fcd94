package lifeboard.bench;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/**
 * Records the longest event on the event dispatch thread (EDT) until it is closed, and lets other
 * threads run code on the EDT.
 */
final class EdtLatencyMonitor extends EventQueue implements AutoCloseable {
  private volatile long maxEventNanos;

  private EdtLatencyMonitor() {}

  static EdtLatencyMonitor install() {
    EdtLatencyMonitor monitor = new EdtLatencyMonitor();
    Toolkit.getDefaultToolkit().getSystemEventQueue().push(monitor);
    return monitor;
  }

  static <T> T callOnEdt(Supplier<T> supplier) {
    return CompletableFuture.supplyAsync(supplier, SwingUtilities::invokeLater).join();
  }

  static void runOnEdt(Runnable action) {
    CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
  }

  /** Waits until {@code condition} is true on the EDT and the result has been painted. */
  static void waitUntilPainted(BooleanSupplier condition) {
    Timing.waitUntil(() -> callOnEdt(condition::getAsBoolean));
    // One event applies the frame and requests a repaint, and a second event paints it.
    runOnEdt(() -> {});
    runOnEdt(Toolkit.getDefaultToolkit()::sync);
  }

  double getMaxEventMillis() {
    return (double) maxEventNanos / 1e6;
  }

  @Override
  protected void dispatchEvent(AWTEvent event) {
    long nanos = Timing.measureNanos(() -> super.dispatchEvent(event));
    maxEventNanos = Math.max(maxEventNanos, nanos);
  }

  @Override
  public void close() {
    pop();
  }
}
