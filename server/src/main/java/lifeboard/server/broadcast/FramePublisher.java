package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import lifeboard.engine.BlockSource;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.memory.Lease;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.presence.PresenceBatch;
import lifeboard.server.presence.PresenceTracker;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Publishes one board's frames and presence to its subscribers. Thread-safe, except where a method
 * names its thread.
 */
public final class FramePublisher {
  final ServerMetrics metrics;

  private final Runnable wakeTickThread;
  private final Scheduler scheduler;
  private final PresenceTracker presence;
  private final FrameCapture capture;
  private final Map<Long, Subscriber> subscribers = new HashMap<>();
  private final Map<Executor, SubscriberGroup> groupsByEventLoop = new ConcurrentHashMap<>();

  private final Map<ClientMessage.View, SubscriberCounts> subscriberCountsByView =
      new ConcurrentHashMap<>();

  private final AtomicBoolean frameRequested = new AtomicBoolean();
  private final AtomicBoolean waitingForEventLoop = new AtomicBoolean();
  private volatile @Nullable Frame latestFrame;
  private volatile @Nullable EncodedMessage metadataMessage;
  private volatile @Nullable EncodedMessage scheduledMessage;
  private volatile @Nullable EncodedMessage colourPopulationsMessage;
  private volatile @Nullable EncodedMatch latestMatch;
  private volatile @Nullable EncodedPresence latestPresence;
  private @Nullable ErrorInfo disconnectReason;

  /** When the last frame for an outdated view was to be requested. Confined to the tick thread. */
  private long scheduledFrameNanos;

  public FramePublisher(
      Runnable wakeTickThread, Scheduler scheduler, ServerMetrics metrics, Lease lease) {
    capture = new FrameCapture(lease, scheduler);
    this.metrics = metrics;
    this.wakeTickThread = wakeTickThread;
    this.scheduler = scheduler;
    presence = new PresenceTracker(scheduler, this::publishPresence);
  }

  /**
   * Adds a subscriber, and disconnects any earlier one with the same player id. Call this method,
   * and all of the subscriber's methods, on {@code eventLoop}.
   */
  public synchronized Subscriber subscribe(
      Player player, Set<Feature> features, Executor eventLoop, MessageSink sink) {
    SubscriberGroup group =
        groupsByEventLoop.computeIfAbsent(
            eventLoop, same -> new SubscriberGroup(eventLoop, scheduler, this::onFrameDequeued));
    presence.addPlayer(player);
    Subscriber subscriber = new Subscriber(this, group, player, features, sink);
    group.addSubscriber(subscriber);
    Subscriber replaced = subscribers.put(player.id(), subscriber);
    if (replaced != null) {
      replaced.disconnect(
          new ErrorInfo(ErrorCode.REPLACED, "This player has joined again on another connection"));
    }
    if (disconnectReason != null) {
      subscriber.disconnect(disconnectReason);
    }
    // No frames are published without subscribers, so the latest one may be stale.
    requestFrame();
    return subscriber;
  }

  /** Disconnects all current and future subscribers. */
  public synchronized void disconnectAll(ErrorInfo reason) {
    disconnectReason = reason;
    subscribers.values().forEach(subscriber -> subscriber.disconnect(reason));
  }

  public PresenceTracker getPresence() {
    return presence;
  }

  public void publishMetadata(ServerMessage.BoardMetadata metadata) {
    metadataMessage = new EncodedMessage(metadata);
    requestRounds();
  }

  public void publishScheduledEdits(ServerMessage.Scheduled scheduled) {
    scheduledMessage = new EncodedMessage(scheduled);
    requestRounds();
  }

  public void publishColourPopulations(ServerMessage.ColourPopulations populations) {
    colourPopulationsMessage = new EncodedMessage(populations);
    requestRounds();
  }

  /** Keeps counts that are no longer updated from being sent to a later subscriber. */
  public void clearColourPopulations() {
    colourPopulationsMessage = null;
  }

  /** Call on the tick thread. */
  public void publishMatch(EncodedMatch match) {
    latestMatch = match;
    requestRounds();
  }

  public boolean hasSubscribers() {
    return presence.getPlayerCount() > 0;
  }

  /** Returns whether a new frame is needed for a board in the given state. */
  public boolean needsFrame(long moment, long generation, ServerMessage.Status status) {
    Frame frame = getLatestFrame();
    return frameRequested.get()
        || frame.retainsStaleTiles()
        || (hasSubscribers()
            && (frame.getMoment() != moment
                || frame.getGeneration() != generation
                || !frame.getStatus().equals(status)));
  }

  /**
   * Returns whether any event loop's frame queue is full. If so, the tick thread is woken when a
   * frame is dequeued. A dropped frame would be wasted work, and would force a full diff for every
   * subscriber.
   */
  public boolean isBacklogged() {
    if (!isAnyGroupBacklogged()) {
      return false;
    }
    // Check again: a loop may have dequeued its frame just before the flag was set.
    waitingForEventLoop.set(true);
    return isAnyGroupBacklogged();
  }

  /**
   * Captures the subscribed tiles and queues the frame on each event loop. Call on the tick thread.
   */
  public void publishFrame(
      BlockSource cells,
      long moment,
      long generation,
      long population,
      ServerMessage.Status status) {
    frameRequested.set(false);
    Frame frame =
        new Frame(
            latestFrame,
            cells,
            subscriberCountsByView,
            capture,
            groupsByEventLoop.size(),
            moment,
            generation,
            population,
            status);
    latestFrame = frame;
    groupsByEventLoop.values().forEach(group -> group.enqueueFrame(frame));
    scheduleFrame(capture.findNextFrameNanos(frame.getHeader()));
  }

  public Frame getLatestFrame() {
    return requireNonNull(latestFrame, "no frame has been published");
  }

  @Nullable EncodedPresence getLatestPresence() {
    return latestPresence;
  }

  @Nullable EncodedMessage getMetadataMessage() {
    return metadataMessage;
  }

  @Nullable EncodedMessage getColourPopulationsMessage() {
    return colourPopulationsMessage;
  }

  @Nullable EncodedMessage getScheduledMessage() {
    return scheduledMessage;
  }

  @Nullable EncodedMatch getLatestMatch() {
    return latestMatch;
  }

  synchronized void removeSubscriber(Subscriber subscriber) {
    if (subscribers.remove(subscriber.getPlayer().id(), subscriber)) {
      presence.removePlayer(subscriber.getPlayer().id());
    }
  }

  void registerView(ClientMessage.View view, Role role) {
    subscriberCountsByView.merge(view, SubscriberCounts.of(role, 1), SubscriberCounts::plus);
  }

  void unregisterView(ClientMessage.@Nullable View view, Role role) {
    if (view != null
        && subscriberCountsByView.computeIfPresent(
                view,
                (_, counts) ->
                    counts.getCount() == 1 ? null : counts.plus(SubscriberCounts.of(role, -1)))
            == null
        && getLatestFrame().isLarge()) {
      // The next frame releases the view's tiles.
      requestFrame();
    }
  }

  void requestFrame() {
    frameRequested.set(true);
    wakeTickThread.run();
  }

  /** A view that has skipped frames needs the last one even if the board does not change again. */
  private void scheduleFrame(long deadlineNanos) {
    if (deadlineNanos != Scheduler.NEVER && deadlineNanos != scheduledFrameNanos) {
      scheduledFrameNanos = deadlineNanos;
      scheduler.schedule(
          this::requestFrame,
          Duration.ofNanos(Math.max(0, deadlineNanos - scheduler.getNanoTime())));
    }
  }

  private boolean isAnyGroupBacklogged() {
    for (SubscriberGroup group : groupsByEventLoop.values()) {
      if (group.isBacklogged()) {
        return true;
      }
    }
    return false;
  }

  private void onFrameDequeued() {
    if (waitingForEventLoop.getAndSet(false)) {
      wakeTickThread.run();
    }
  }

  private void publishPresence(PresenceBatch batch) {
    latestPresence = new EncodedPresence(latestPresence, batch);
    requestRounds();
  }

  private void requestRounds() {
    groupsByEventLoop.values().forEach(SubscriberGroup::requestRound);
  }
}
