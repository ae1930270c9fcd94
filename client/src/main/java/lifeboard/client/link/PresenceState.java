package lifeboard.client.link;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * The players on a board, with their cursors, views, drafts and activity. Maps are keyed by player
 * ID. Immutable.
 *
 * @param recentEdits oldest first
 * @param totalEditCount the number of edits ever received, from which a reader can tell which are
 *     new
 * @param activityEvents chat messages and notifications, oldest first
 * @param lastSummon the latest summon made while this client was connected
 * @param scheduledEdits the scheduled and held pastes, oldest first
 */
public record PresenceState(
    ServerMessage.Players players,
    Map<Long, Presence.Cursor> cursors,
    Map<Long, Presence.ViewAndSelection> poses,
    Map<Long, Presence.CellPreview> drafts,
    List<Presence.CellPreview> recentEdits,
    long totalEditCount,
    List<Presence.ActivityEvent> activityEvents,
    Presence.@Nullable ActivityEvent lastSummon,
    List<ScheduledEdit> scheduledEdits) {
  private static final int MAX_RECENT_EDITS = 100;
  private static final int MAX_ACTIVITY_EVENTS = 500;

  static final PresenceState EMPTY =
      new PresenceState(
          new ServerMessage.Players(0, List.of()),
          Map.of(),
          Map.of(),
          Map.of(),
          List.of(),
          0,
          List.of(),
          null,
          List.of());

  public Optional<Player> findPlayer(long id) {
    return players.players().stream().filter(player -> player.id() == id).findAny();
  }

  /** Returns the area that {@code player} sees; empty if they have not shared one. */
  public Rect getViewArea(Player player) {
    Presence.ViewAndSelection pose = poses.get(player.id());
    return pose == null || pose.view() == null ? Rect.EMPTY : pose.view();
  }

  PresenceState withPlayers(ServerMessage.Players newPlayers) {
    Set<Long> connectedIds =
        newPlayers.players().stream().map(Player::id).collect(Collectors.toSet());
    return new PresenceState(
        newPlayers,
        retainPlayers(connectedIds, cursors),
        retainPlayers(connectedIds, poses),
        retainPlayers(connectedIds, drafts),
        recentEdits,
        totalEditCount,
        activityEvents,
        lastSummon,
        scheduledEdits);
  }

  /**
   * Applies {@code update}. The initial update holds events from before the client joined, so its
   * summons are ignored.
   */
  PresenceState withUpdate(Presence update, boolean isInitialUpdate) {
    PresenceState base = update.reset() ? EMPTY : this;
    long lastId = activityEvents.isEmpty() ? Long.MIN_VALUE : activityEvents.getLast().id();
    List<Presence.ActivityEvent> newEvents =
        update.news().stream().filter(item -> item.id() > lastId).toList();
    Optional<Presence.ActivityEvent> newSummon =
        newEvents.stream()
            .filter(item -> item.act() == ActivityType.SUMMON && !isInitialUpdate)
            .reduce((_, later) -> later);
    return new PresenceState(
        players,
        mergeByPlayer(base.cursors, update.cursors(), Presence.Cursor::player),
        mergeByPlayer(base.poses, update.poses(), Presence.ViewAndSelection::player),
        mergeByPlayer(base.drafts, update.drafts(), Presence.CellPreview::player),
        appendBounded(recentEdits, update.glows(), MAX_RECENT_EDITS),
        totalEditCount + update.glows().size(),
        appendBounded(activityEvents, newEvents, MAX_ACTIVITY_EVENTS),
        newSummon.orElse(lastSummon),
        scheduledEdits);
  }

  PresenceState withScheduledEdits(List<ScheduledEdit> edits) {
    return new PresenceState(
        players,
        cursors,
        poses,
        drafts,
        recentEdits,
        totalEditCount,
        activityEvents,
        lastSummon,
        edits);
  }

  /** Returns the state after a disconnect, which keeps only edits and activity events. */
  PresenceState withoutPlayers() {
    return withPlayers(EMPTY.players).withScheduledEdits(List.of());
  }

  private static <T> Map<Long, T> mergeByPlayer(
      Map<Long, T> existing, List<T> changed, Function<T, Long> getPlayerId) {
    Map<Long, T> merged = new HashMap<>(existing);
    changed.forEach(value -> merged.put(getPlayerId.apply(value), value));
    return changed.isEmpty() ? existing : Collections.unmodifiableMap(merged);
  }

  private static <T> Map<Long, T> retainPlayers(Set<Long> connectedIds, Map<Long, T> values) {
    Map<Long, T> retained = new HashMap<>(values);
    retained.keySet().retainAll(connectedIds);
    return Collections.unmodifiableMap(retained);
  }

  private static <T> List<T> appendBounded(List<T> existing, List<T> added, int maxSize) {
    return added.isEmpty()
        ? existing
        : Stream.concat(existing.stream(), added.stream())
            .skip(Math.max(0, existing.size() + added.size() - maxSize))
            .toList();
  }
}
