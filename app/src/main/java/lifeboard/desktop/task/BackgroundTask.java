package lifeboard.desktop.task;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The progress and cancellation state of one task, shared by its worker thread and the user
 * interface. Thread-safe.
 */
public final class BackgroundTask {
  /** The progress value of a task whose total work is unknown. */
  public static final double INDETERMINATE = -1;

  private final String title;
  private final CompletableFuture<Void> cancelled = new CompletableFuture<>();
  private volatile DoubleSupplier progressSupplier = () -> INDETERMINATE;
  private volatile String detail = "";
  private boolean cancellationDisabled;
  private volatile @Nullable String failureMessage;

  BackgroundTask(String title) {
    this.title = title;
  }

  public String getTitle() {
    return title;
  }

  /** Returns a fraction from 0 to 1, or {@link #INDETERMINATE}. */
  public double getProgress() {
    return progressSupplier.getAsDouble();
  }

  public void setProgress(double progress) {
    progressSupplier = () -> progress;
  }

  /**
   * Sets the progress from the worker thread, or throws {@link CancellationException} if the task
   * was cancelled.
   */
  public void reportProgress(double progress) {
    throwIfCancelled();
    setProgress(progress);
  }

  /** Makes {@link #getProgress} poll {@code supplier}, for work that progresses elsewhere. */
  public void setProgressSupplier(DoubleSupplier supplier) {
    progressSupplier = supplier;
  }

  public String getDetail() {
    return detail;
  }

  /** Shows {@code byteCount} as the detail text, for a transfer of unknown length. */
  public void setBytesTransferred(long byteCount) {
    detail = byteCount < 1_000_000 ? "" : byteCount / 1_000_000 + " MB";
  }

  public synchronized boolean canCancel() {
    return !cancellationDisabled && !isCancelled();
  }

  public synchronized void cancel() {
    if (!cancellationDisabled) {
      cancelled.complete(null);
    }
  }

  public boolean isCancelled() {
    return cancelled.isDone();
  }

  /**
   * Call it before a step that must not be left incomplete. Throws {@link CancellationException} if
   * the task was already cancelled.
   */
  public synchronized void disableCancellation() {
    throwIfCancelled();
    cancellationDisabled = true;
  }

  /** Returns the message that the user was shown, if the task failed. */
  public Optional<String> getFailureMessage() {
    return Optional.ofNullable(failureMessage);
  }

  public void onCancel(Runnable action) {
    var _ = cancelled.thenRun(action);
  }

  /** Blocks until {@code future} completes. Cancelling the task cancels {@code future}. */
  public <T> T await(CompletableFuture<T> future) {
    onCancel(() -> future.cancel(true));
    return future.join();
  }

  void setFailureMessage(String message) {
    failureMessage = message;
  }

  private void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
