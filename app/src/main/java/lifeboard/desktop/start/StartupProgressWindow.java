package lifeboard.desktop.start;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.task.TaskProgressBar;
import lifeboard.desktop.task.TaskRunner;

/** A small window that shows the progress of slow startup tasks. */
final class StartupProgressWindow {
  private StartupProgressWindow() {}

  /** {@code onClosed} runs each time the window is disposed. */
  static void install(TaskRunner taskRunner, Runnable onClosed) {
    JFrame window = new JFrame("Lifeboard");
    TaskProgressBar bar =
        new TaskProgressBar(
            taskRunner,
            shown -> {
              if (shown) {
                window.pack();
                window.setLocationRelativeTo(null);
                window.setVisible(true);
              } else {
                window.dispose();
                onClosed.run();
              }
            });
    window.add(bar);
    window.setResizable(false);
    window.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            taskRunner.cancelLatestTask();
          }
        });
    KeyBindings.bindEscape(window.getRootPane(), taskRunner::cancelLatestTask);
  }
}
