package lifeboard.desktop.boards;

import java.awt.Component;
import lifeboard.desktop.task.NamePrompt;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.Limits;
import lifeboard.protocol.TextValidator;

/** Prompts for board names, and derives one name from another. */
public final class BoardNames {
  private BoardNames() {}

  public static NamePrompt createPrompt(
      Component parent, TaskRunner taskRunner, String title, String confirmLabel) {
    return new NamePrompt(parent, taskRunner, title, confirmLabel, TextValidator::suggestBoardName);
  }

  /**
   * Returns {@code sourceName-suffix}, with {@code sourceName} truncated to fit the length limit.
   */
  public static String deriveName(String sourceName, String suffix) {
    return sourceName.substring(
            0, Math.min(sourceName.length(), Limits.MAX_NAME_LENGTH - suffix.length() - 1))
        + "-"
        + suffix;
  }
}
