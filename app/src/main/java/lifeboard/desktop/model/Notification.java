package lifeboard.desktop.model;

import java.util.List;

/** A transient message to the user, with optional buttons. */
public record Notification(String text, boolean isError, List<NotificationAction> actions) {
  public Notification(String text, boolean isError) {
    this(text, isError, List.of());
  }
}
