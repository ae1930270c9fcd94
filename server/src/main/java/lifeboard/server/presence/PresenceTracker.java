package lifeboard.server.presence;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.volume.SlicePreviews;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Tracks a board's players and their cursors, views, drafts and activity. Changes are published in
 * batches of bounded size, at an interval that grows with the player count, so that traffic is not
 * quadratic in it. Thread-safe.
 */
public final class PresenceTracker {
  private static final int MAX_CURSORS_PER_BATCH = 48;
  private static final int MAX_VIEWS_PER_BATCH = 16;
  private static final int MAX_DRAFTS_PER_BATCH = 8;
  private static final int MAX_HIGHLIGHTS_PER_BATCH = 24;
  private static final int MAX_DRAFTS = 32;

  /** With more players than this, joins and leaves are not logged as activity. */
  private static final int SMALL_GROUP_SIZE = 50;

  /**
   * Minimum interval between player lists above {@link #SMALL_GROUP_SIZE}. Without it, n players
   * joining would cost n squared messages.
   */
  private static final long PLAYER_LIST_INTERVAL_NANOS = 500_000_000;

  private final Scheduler scheduler;
  private final Consumer<PresenceBatch> onBatch;
  private final Map<Long, Player> players = new LinkedHashMap<>();

  private final CoalescingMap<Presence.Cursor> cursors =
      new CoalescingMap<>(Limits.MAX_LISTED_PLAYERS);
  private final CoalescingMap<Presence.ViewAndSelection> viewsAndSelections =
      new CoalescingMap<>(Limits.MAX_LISTED_PLAYERS);
  private final CoalescingMap<Presence.CellPreview> drafts = new CoalescingMap<>(MAX_DRAFTS);

  /** Players whose draft a client may still be showing, even if {@link #drafts} has evicted it. */
  private final Set<Long> playersWithDraft = new HashSet<>();

  private final List<Presence.CellPreview> highlights = new ArrayList<>();
  private final ActivityLog activityLog;
  private Supplier<List<ServerMessage.Players.AbsentPlayer>> absentSupplier = List::of;
  private boolean playersChanged;
  private boolean playerListPublished;
  private long lastPlayerListNanos;
  private boolean batchScheduled;
  private volatile int playerCount;

  /** Calls {@code onBatch} with each batch in order, while holding this tracker's lock. */
  public PresenceTracker(Scheduler scheduler, Consumer<PresenceBatch> onBatch) {
    this.scheduler = scheduler;
    this.onBatch = onBatch;
    activityLog = new ActivityLog(scheduler);
  }

  public int getPlayerCount() {
    return playerCount;
  }

  public synchronized Optional<Player> findPlayer(long playerId) {
    return Optional.ofNullable(players.get(playerId));
  }

  /** Sets the source of {@link ServerMessage.Players#absent}, which must not call this tracker. */
  public synchronized void setAbsentSupplier(
      Supplier<List<ServerMessage.Players.AbsentPlayer>> supplier) {
    absentSupplier = supplier;
  }

  /** Publishes the player list again, after a change to the absent players. */
  public synchronized void invalidatePlayerList() {
    playersChanged = true;
    scheduleBatch();
  }

  /**
   * Updates a connected player's name, colour and role. A player who becomes a viewer loses their
   * draft.
   */
  public synchronized void updatePlayer(Player player) {
    long playerId = player.id();
    Player previous = players.get(playerId);
    if (previous != null && !previous.equals(player)) {
      players.put(playerId, player);
      if (player.role() == Role.VIEWER) {
        removeDraft(playerId);
      }
      invalidatePlayerList();
    }
  }

  public void logActivity(Player player, ActivityType activity) {
    logActivity(player, activity, activity.getDescription(), null);
  }

  public synchronized void logActivity(
      Player player, ActivityType activity, String text, @Nullable Rect area) {
    activityLog.addActivity(player, activity, text, area);
    scheduleBatch();
  }

  /** Shows the other players which cells {@code player} has just changed. */
  public synchronized void highlightEdit(Player player, Cells delta, Geometry geometry) {
    if (playerCount > 1 && highlights.size() < MAX_HIGHLIGHTS_PER_BATCH && !delta.isEmpty()) {
      highlights.add(
          geometry.isVolume()
              ? SlicePreviews.createHighlight(player.id(), delta, geometry)
              : delta.getPopulation() == 1
                  ? new Presence.CellPreview(player.id(), delta.getBounds(), null)
                  : Presence.CellPreview.of(player.id(), removeStates(delta)));
      scheduleBatch();
    }
  }

  public synchronized void updateCursor(long playerId, ClientMessage.CursorPosition position) {
    cursors.put(
        playerId, new Presence.Cursor(playerId, position.x(), position.y(), position.slice()));
    scheduleBatch();
  }

  public synchronized void updateViewAndSelection(
      long playerId, ClientMessage.ViewAndSelection message) {
    viewsAndSelections.put(
        playerId,
        new Presence.ViewAndSelection(
            playerId, message.view(), message.selection(), message.slice()));
    scheduleBatch();
  }

  public synchronized void updateDraft(long playerId, ClientMessage.Draft draft, Rule cellRule) {
    Rect area = draft.area();
    Cells cells = draft.rle();
    if (area.isEmpty()) {
      removeDraft(playerId);
    } else if (draft.slice() != null) {
      playersWithDraft.add(playerId);
      drafts.put(
          playerId,
          new Presence.CellPreview(playerId, area, draft.rle(), draft.slice(), draft.voxels())
              .limitCells());
    } else {
      playersWithDraft.add(playerId);
      drafts.put(
          playerId,
          cells != null && Presence.CellPreview.canIncludeCells(cells)
              ? Presence.CellPreview.of(
                  playerId, CellRules.removeColours(cells, cellRule).translate(area.x(), area.y()))
              : new Presence.CellPreview(playerId, area, null));
    }
    scheduleBatch();
  }

  public synchronized void addPlayer(Player player) {
    Player previous = players.put(player.id(), player);
    onMembershipChanged(player, previous == null ? 1 : 0);
  }

  public synchronized void removePlayer(long playerId) {
    Player player = players.remove(playerId);
    if (player != null) {
      List.of(cursors, viewsAndSelections, drafts).forEach(map -> map.remove(playerId));
      playersWithDraft.remove(playerId);
      onMembershipChanged(player, -1);
    }
  }

  private void removeDraft(long playerId) {
    if (playersWithDraft.remove(playerId)) {
      drafts.putTombstone(playerId, new Presence.CellPreview(playerId, Rect.EMPTY, null));
    }
  }

  private void onMembershipChanged(Player player, int countChange) {

    playerCount = players.size();
    playersChanged = true;
    if (countChange != 0 && playerCount <= SMALL_GROUP_SIZE) {
      logActivity(player, countChange > 0 ? ActivityType.JOIN : ActivityType.LEAVE);
    }
    scheduleBatch();
  }

  private void scheduleBatch() {
    if (!batchScheduled) {
      batchScheduled = true;
      scheduler.schedule(this::publishBatch, Duration.ofMillis(30 + playerCount / 4));
    }
  }

  private synchronized void publishBatch() {

    Presence incremental =
        new Presence(
            false,
            cursors.drainChanges(MAX_CURSORS_PER_BATCH),
            viewsAndSelections.drainChanges(MAX_VIEWS_PER_BATCH),
            drafts.drainChanges(MAX_DRAFTS_PER_BATCH),
            List.copyOf(highlights),
            activityLog.drainNewEntries());
    Presence full =
        new Presence(
            true,
            cursors.getValues(),
            viewsAndSelections.getValues(),
            drafts.getValues(),
            List.of(),
            activityLog.getEntries());
    boolean playerListDue =
        playersChanged
            && (playerCount <= SMALL_GROUP_SIZE
                || scheduler.getNanoTime() - lastPlayerListNanos >= PLAYER_LIST_INTERVAL_NANOS);
    PresenceBatch batch =
        new PresenceBatch(
            playerListDue || !playerListPublished ? createPlayerList() : null, incremental, full);
    highlights.clear();

    batchScheduled = false;
    if (playersChanged
        || cursors.hasPendingChanges()
        || viewsAndSelections.hasPendingChanges()
        || drafts.hasPendingChanges()) {
      scheduleBatch();
    }
    onBatch.accept(batch);
  }

  /** Lists hosts first. When most players would not fit in the list anyway, lists only a few. */
  private ServerMessage.Players createPlayerList() {
    playerListPublished = true;
    lastPlayerListNanos = scheduler.getNanoTime();
    playersChanged = false;
    return new ServerMessage.Players(
        playerCount,
        players.values().stream()
            .sorted(Comparator.comparing(Player::role).reversed())
            .limit(
                playerCount <= 2 * Limits.MAX_LISTED_PLAYERS
                    ? Limits.MAX_LISTED_PLAYERS
                    : SMALL_GROUP_SIZE)
            .toList(),
        absentSupplier.get());
  }

  /** The states of a delta are XOR values, which mean nothing to a client. */
  private static Cells removeStates(Cells delta) {
    return delta.getMaxState() > 1 && delta.getPopulation() <= Limits.MAX_PREVIEW_CELLS
        ? delta.mapStates(_ -> 1)
        : delta;
  }
}
