package lifeboard.desktop.model;

import java.util.List;
import java.util.function.Consumer;

/**
 * Delivers notifications from any feature to the component that displays them. Swing thread only.
 */
public final class Notifier {
  private Consumer<Notification> listener = _ -> {};

  public void setListener(Consumer<Notification> listener) {
    this.listener = listener;
  }

  public void showError(String text, NotificationAction... actions) {
    listener.accept(new Notification(text, true, List.of(actions)));
  }

  public void showInfo(String text, NotificationAction... actions) {
    listener.accept(new Notification(text, false, List.of(actions)));
  }
}
