package lifeboard.server.presence;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Recent chat messages and player actions. They have separate limits, so that actions never evict
 * chat. Not thread-safe.
 */
final class ActivityLog {
  private static final int MAX_CHAT_MESSAGES = 50;
  private static final int MAX_ACTIONS = 20;

  private final Scheduler scheduler;
  private final Queue<Presence.ActivityEvent> chatMessages = new ArrayDeque<>();
  private final Queue<Presence.ActivityEvent> actions = new ArrayDeque<>();
  private long lastId;
  private long lastDrainedId;

  ActivityLog(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  void addActivity(Player player, ActivityType activity, String text, @Nullable Rect area) {
    long nowMillis = scheduler.getEpochMillis();
    // Derived from the time, so that ids keep increasing after the board is reopened.
    lastId = Math.max(lastId + 1, nowMillis);
    Queue<Presence.ActivityEvent> queue = activity == ActivityType.SAY ? chatMessages : actions;
    queue.add(new Presence.ActivityEvent(lastId, nowMillis, player, activity, text, area));
    if (queue.size() > (activity == ActivityType.SAY ? MAX_CHAT_MESSAGES : MAX_ACTIONS)) {
      queue.remove();
    }
  }

  List<Presence.ActivityEvent> getEntries() {
    return Stream.concat(chatMessages.stream(), actions.stream())
        .sorted(Comparator.comparingLong(Presence.ActivityEvent::id))
        .toList();
  }

  List<Presence.ActivityEvent> drainNewEntries() {
    List<Presence.ActivityEvent> newEntries =
        getEntries().stream().filter(entry -> entry.id() > lastDrainedId).toList();
    lastDrainedId = lastId;
    return newEntries;
  }
}
