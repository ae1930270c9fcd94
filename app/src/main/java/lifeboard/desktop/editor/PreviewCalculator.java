package lifeboard.desktop.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import lifeboard.engine.Life;

/**
 * Computes a document's preview on a worker thread: first the frames, which are fast, and then the
 * classification, which can take seconds and is aborted by the next request.
 *
 * @param <F> the caller's representation of a frame
 */
final class PreviewCalculator<F> {
  static final int FRAME_COUNT = 20;

  private final Executor workerExecutor;
  private final Executor callbackExecutor;
  private final Consumer<List<F>> onFrames;
  private final Consumer<DocumentClassifications> onClassification;
  private final AtomicLong latestRequestId = new AtomicLong();

  /**
   * Creates a calculator.
   *
   * @param workerExecutor must run tasks one at a time, in order
   * @param callbackExecutor runs {@code onFrames} and {@code onClassification}
   */
  PreviewCalculator(
      Executor workerExecutor,
      Executor callbackExecutor,
      Consumer<List<F>> onFrames,
      Consumer<DocumentClassifications> onClassification) {
    this.workerExecutor = workerExecutor;
    this.callbackExecutor = callbackExecutor;
    this.onFrames = onFrames;
    this.onClassification = onClassification;
  }

  /** Supersedes all earlier requests. {@code renderer} is called on the worker thread. */
  void requestPreview(EditorDocument document, Function<Life, F> renderer) {
    long requestId = latestRequestId.incrementAndGet();
    workerExecutor.execute(
        () -> computePreview(document, renderer, () -> latestRequestId.get() != requestId));
  }

  void cancel() {
    latestRequestId.incrementAndGet();
  }

  private void computePreview(
      EditorDocument document, Function<Life, F> renderer, BooleanSupplier isSuperseded) {
    if (isSuperseded.getAsBoolean()) {
      return;
    }
    // Frames are not aborted once started; otherwise a long drag would never show any.
    Life life = document.toPattern().toLife();
    List<F> frames = new ArrayList<>();
    while (frames.size() < FRAME_COUNT) {
      life.step(1);
      frames.add(renderer.apply(life));
    }
    callbackExecutor.execute(() -> onFrames.accept(frames));

    DocumentClassifications summary =
        DocumentClassifications.classifyDocument(document, isSuperseded);
    callbackExecutor.execute(() -> {
      if (!isSuperseded.getAsBoolean()) {
        onClassification.accept(summary);
      }
    });
  }
}
