package lifeboard.desktop.presence;

import java.util.ArrayList;
import java.util.List;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;

/** The board's chat messages and activity, with the local player's unread count. */
final class ChatLog {
  static final int MAX_LINES = 300;

  /** A repeated activity is merged into the previous line only within this time. */
  private static final long MERGE_WINDOW_MILLIS = 60_000;

  /** A chat message, or the latest of {@code repeatCount} equal activities by one player. */
  record Line(Presence.ActivityEvent activity, int repeatCount) {
    boolean isChatMessage() {
      return activity.act() == ActivityType.SAY;
    }

    /**
     * Returns the text after the player's name. Speed changes show no count, because one slider
     * drag sends many.
     */
    String formatText() {
      return isChatMessage() || repeatCount == 1 || activity.act() == ActivityType.SPEED
          ? activity.text()
          : activity.text() + " (" + repeatCount + " times)";
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private long lastId = Long.MIN_VALUE;
  private int unreadCount;

  /**
   * Appends the unseen activities, and returns those of other players since the local player
   * joined.
   */
  List<Presence.ActivityEvent> appendNew(
      List<Presence.ActivityEvent> activities, Player localPlayer) {
    boolean hasJoined = !lines.isEmpty();
    List<Presence.ActivityEvent> newFromOthers = new ArrayList<>();
    for (Presence.ActivityEvent item : activities) {
      if (item.id() > lastId) {
        lastId = item.id();
        appendLine(item);
        if (item.player().id() == localPlayer.id()) {
          hasJoined |= item.act() == ActivityType.JOIN;
        } else if (hasJoined) {
          newFromOthers.add(item);
          unreadCount += item.act() == ActivityType.SAY ? 1 : 0;
        }
      }
    }
    return newFromOthers;
  }

  List<Line> getLines() {
    return List.copyOf(lines);
  }

  /** Returns how many messages other players have sent since {@link #markRead}. */
  int getUnreadCount() {
    return unreadCount;
  }

  void markRead() {
    unreadCount = 0;
  }

  private void appendLine(Presence.ActivityEvent item) {
    int lastIndex = lines.size() - 1;
    if (lastIndex >= 0 && canMerge(lines.get(lastIndex).activity(), item)) {
      lines.set(lastIndex, new Line(item, lines.get(lastIndex).repeatCount() + 1));
    } else {
      lines.add(new Line(item, 1));
      if (lines.size() > MAX_LINES) {
        lines.remove(0);
      }
    }
  }

  private static boolean canMerge(Presence.ActivityEvent earlier, Presence.ActivityEvent later) {
    return later.act() != ActivityType.SAY
        && later.act() == earlier.act()
        && (later.act() == ActivityType.SPEED || later.text().equals(earlier.text()))
        && later.player().id() == earlier.player().id()
        && later.time() - earlier.time() < MERGE_WINDOW_MILLIS;
  }
}
