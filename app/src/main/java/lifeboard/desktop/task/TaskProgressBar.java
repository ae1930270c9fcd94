package lifeboard.desktop.task;

import com.formdev.flatlaf.ui.FlatLineBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;

/**
 * Shows the progress of the latest task, with a Cancel button. It stays hidden for tasks that
 * finish within {@link #SHOW_DELAY_MILLIS}.
 */
public final class TaskProgressBar extends JPanel {
  private static final int SHOW_DELAY_MILLIS = 300;
  private static final int POLL_INTERVAL_MILLIS = 100;
  private static final int PROGRESS_MAXIMUM = 1_000;

  private final TaskRunner taskRunner;
  private final Consumer<Boolean> onVisibilityChanged;
  private final JLabel titleLabel = PlainTextComponents.createLabel(" ");
  private final JProgressBar progressBar = new JProgressBar(0, PROGRESS_MAXIMUM);
  private final JButton cancelButton = new JButton("Cancel");
  private final Timer pollTimer = new Timer(POLL_INTERVAL_MILLIS, _ -> updateProgress());

  /** Calls {@code onVisibilityChanged} when the bar is shown or hidden. */
  public TaskProgressBar(TaskRunner taskRunner, Consumer<Boolean> onVisibilityChanged) {
    super(new BorderLayout(UIScale.scale(12), 0));
    this.taskRunner = taskRunner;
    this.onVisibilityChanged = onVisibilityChanged;
    setBorder(new FlatLineBorder(new Insets(10, 12, 10, 12), Palette.OFF_BOARD));
    titleLabel.setName("task");
    titleLabel.setLabelFor(progressBar);
    titleLabel.setPreferredSize(
        new Dimension(UIScale.scale(340), titleLabel.getPreferredSize().height));
    cancelButton.setRequestFocusEnabled(false);
    cancelButton.addActionListener(_ -> taskRunner.cancelLatestTask());
    add(new ColumnPanel(0).addRow(titleLabel).addRow(progressBar));
    add(cancelButton, BorderLayout.EAST);
    setVisible(false);
    pollTimer.setInitialDelay(SHOW_DELAY_MILLIS);
    taskRunner.addChangeListener(pollTimer::start);
  }

  private void updateProgress() {
    BackgroundTask task = taskRunner.getLatestTask().orElse(null);
    if (task == null) {
      pollTimer.stop();
      progressBar.setIndeterminate(false);
    } else {
      double progress = task.getProgress();
      titleLabel.setText(task.getTitle() + "… " + task.getDetail());
      progressBar.setIndeterminate(progress < 0);
      progressBar.setValue((int) (progress * PROGRESS_MAXIMUM));
      cancelButton.setEnabled(task.canCancel());
    }
    if (isVisible() != (task != null)) {
      setVisible(task != null);
      onVisibilityChanged.accept(task != null);
    }
  }
}
