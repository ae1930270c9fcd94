package lifeboard.desktop.model;

/** A button on a {@link Notification}. */
public record NotificationAction(String label, Runnable handler) {}
