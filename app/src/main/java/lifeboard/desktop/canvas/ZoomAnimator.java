package lifeboard.desktop.canvas;

import javax.swing.Timer;

/** Spreads a zoom over several frames, so that the user can follow it. */
final class ZoomAnimator {
  private static final int FRAME_MILLIS = 15;

  /** Fraction of the remaining zoom that each frame applies. */
  private static final double FRACTION_PER_FRAME = 0.4;

  private static final double MIN_LOG_STEP = 0.01;

  private final BoardCanvas canvas;
  private final Timer timer = new Timer(FRAME_MILLIS, _ -> applyNextStep());
  private int anchorX;
  private int anchorY;

  private double remainingLogFactor;

  ZoomAnimator(BoardCanvas canvas) {
    this.canvas = canvas;
  }

  /** Adds {@code factor} to the animation, anchored at the device pixel {@code x}, {@code y}. */
  void zoomAt(int x, int y, double factor) {
    this.anchorX = x;
    this.anchorY = y;
    remainingLogFactor += Math.log(factor);
    timer.start();
    applyNextStep();
  }

  /** Discards the remaining zoom. */
  void stop() {
    remainingLogFactor = 0;
    timer.stop();
  }

  private void applyNextStep() {
    double step =
        Math.abs(remainingLogFactor) < MIN_LOG_STEP
            ? remainingLogFactor
            : remainingLogFactor * FRACTION_PER_FRAME;
    remainingLogFactor -= step;
    if (remainingLogFactor == 0) {
      timer.stop();
    }
    canvas.applyCameraChange(camera -> camera.zoomAt(anchorX, anchorY, Math.exp(step)));
  }
}
