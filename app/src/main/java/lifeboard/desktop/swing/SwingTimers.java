package lifeboard.desktop.swing;

import javax.swing.Timer;

/** Runs delayed tasks on the Swing thread. */
public final class SwingTimers {
  private SwingTimers() {}

  public static void runAfterDelay(int delayMillis, Runnable task) {
    Timer timer = new Timer(delayMillis, _ -> task.run());
    timer.setRepeats(false);
    timer.start();
  }
}
