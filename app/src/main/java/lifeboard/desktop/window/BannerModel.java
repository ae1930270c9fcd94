package lifeboard.desktop.window;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.client.link.Replica;
import lifeboard.desktop.boards.AccessDeniedPanel;
import lifeboard.desktop.model.Notification;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.TextFormats;

/** Selects the banner's message by priority, and omits a persistent one that was closed. */
final class BannerModel {
  /** The display name of each view slot. */
  private static final List<String> VIEW_NAMES =
      List.of("This part of the board", "The minimap", "This moment", "The preview");

  static final Notification NONE = new Notification("", true);

  /** Identifies the message for the board's state; empty if there is none. */
  private String persistentKey = "";

  private boolean isPersistentDisplayed;
  private boolean isPersistentClosed;

  /** Like {@link #selectMessage}, but a closed message stays hidden until its cause changes. */
  Notification selectVisibleMessage(
      Replica replica, int unacknowledgedCount, boolean ackOverdue, Notification latest) {
    // The text of a connection error can change with each attempt to reconnect.
    String currentKey =
        replica.connectionError().isEmpty()
            ? selectMessage(replica, unacknowledgedCount, ackOverdue, NONE).text()
            : "disconnected";
    isPersistentClosed &= currentKey.equals(persistentKey);
    persistentKey = currentKey;
    Notification message =
        isPersistentClosed
            ? latest
            : selectMessage(replica, unacknowledgedCount, ackOverdue, latest);
    isPersistentDisplayed = !message.equals(latest);
    return message;
  }

  /** Closes the last selected message if it is persistent. The caller discards a transient one. */
  void closeMessage() {
    isPersistentClosed |= isPersistentDisplayed;
  }

  /**
   * Returns the message to show; its text is empty if there is none.
   *
   * @param ackOverdue whether the unacknowledged edits have exceeded the warning delay
   * @param latest the current transient notification, with empty text if there is none
   */
  static Notification selectMessage(
      Replica replica, int unacknowledgedCount, boolean ackOverdue, Notification latest) {
    ServerMessage.Status status =
        requireNonNullElse(replica.status(), ServerMessage.Status.INITIAL);
    String edits = TextFormats.formatCount(unacknowledgedCount, "edit");
    if (replica.connectionErrorCode() == ErrorCode.NO_BOARD
        || AccessDeniedPanel.isAccessDenied(replica)) {
      // Each of these has its own panel, with recovery buttons.
      return new Notification("", true);
    } else if (!replica.connectionError().isEmpty()) {
      String pendingEditsText =
          unacknowledgedCount == 0
              ? ""
              : " Keep this window open to send your last " + edits + " after it reconnects.";
      return new Notification(
          replica.connectionError() + pendingEditsText + " Trying again…", true);
    } else if (status.pausedBecause() != null) {
      return describePause(status.pausedBecause(), replica, latest);
    } else if (ackOverdue) {
      return new Notification("Waiting for the server to confirm your last " + edits + "…", true);
    } else if (latest.text().isEmpty() && status.stoppedBecause() != null) {
      return new Notification(
          "The board stopped automatically. " + TextFormats.toSentence(status.stoppedBecause()),
          true);
    }
    return latest.text().isEmpty() ? describeViewError(replica).orElse(latest) : latest;
  }

  /** A pause can last indefinitely, so it must not hide an error that has another cause. */
  private static Notification describePause(String cause, Replica replica, Notification latest) {
    String text = "The board is paused. " + TextFormats.toSentence(cause);
    return Stream.concat(Stream.of(latest), describeViewError(replica).stream())
        .filter(
            error -> error.isError() && !error.text().isEmpty() && !error.text().contains(cause))
        .findFirst()
        .map(error -> new Notification(text + "\n\n" + error.text(), true, error.actions()))
        .orElse(new Notification(text, true));
  }

  /** Describes the error of the lowest view slot. A {@code too_fast} error is retried silently. */
  private static Optional<Notification> describeViewError(Replica replica) {
    return replica.viewErrors().entrySet().stream()
        .filter(entry -> entry.getValue().code() != ErrorCode.TOO_FAST)
        .min(Map.Entry.comparingByKey())
        .map(entry ->
            new Notification(
                VIEW_NAMES.get(entry.getKey())
                    + " cannot be shown. "
                    + TextFormats.toSentence(entry.getValue().message())
                    + (entry.getValue().code().isTransient() ? " Trying again…" : ""),
                true));
  }
}
