package lifeboard.server.broadcast;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The subscribers of one board that share an event loop. Each frame is handed to the loop once for
 * all of them. Confined to that loop, except where a method says otherwise.
 *
 * <p>Subscribers are updated in rounds, which are sliced so that the loop can do other work. Once a
 * round has encoded {@link #MAX_BYTES_PER_ROUND}, subscribers with large diffs are deferred,
 * round-robin, so that they cannot lower the frame rate of the others.
 */
final class SubscriberGroup {
  private static final Logger LOG = LoggerFactory.getLogger(SubscriberGroup.class);

  private static final long SLICE_NANOS = 10_000_000;
  private static final long MAX_PAUSE_NANOS = 200_000_000;

  /** About 100 ms of encoding. */
  private static final long MAX_BYTES_PER_ROUND = 16 << 20;

  private final Executor eventLoop;
  private final Scheduler scheduler;
  private final Runnable onFrameDequeued;
  private final Queue<Frame> queuedFrames = new ConcurrentLinkedQueue<>();

  /**
   * Number of {@link #requestRound} calls since the group was last idle; 0 while no round is
   * scheduled.
   */
  private final AtomicInteger roundRequestCount = new AtomicInteger();

  private final Set<Subscriber> subscribers = new LinkedHashSet<>();
  private @Nullable Frame currentFrame;
  private volatile boolean lastRoundSliced;

  /** Limit on queued frames while a round fits in one slice. Otherwise the limit is 1. */
  private volatile int maxQueuedFrames = 1;

  SubscriberGroup(Executor eventLoop, Scheduler scheduler, Runnable onFrameDequeued) {
    this.eventLoop = eventLoop;
    this.scheduler = scheduler;
    this.onFrameDequeued = onFrameDequeued;
  }

  /**
   * Returns whether the frame queue is full, so that another frame would only become stale.
   * Thread-safe.
   */
  boolean isBacklogged() {
    return queuedFrames.size() >= (lastRoundSliced ? 1 : maxQueuedFrames);
  }

  /** Call on the tick thread. */
  void enqueueFrame(Frame frame) {
    maxQueuedFrames = frame.getMaxQueuedFrames();
    queuedFrames.add(frame);
    requestRound();
  }

  /** Schedules a round that updates every subscriber. Thread-safe. */
  void requestRound() {
    if (roundRequestCount.getAndIncrement() == 0) {
      eventLoop.execute(this::startRound);
    }
  }

  Executor getEventLoop() {
    return eventLoop;
  }

  void addSubscriber(Subscriber subscriber) {
    subscribers.add(subscriber);
  }

  void removeSubscriber(Subscriber subscriber) {
    subscribers.remove(subscriber);
  }

  /** Returns the frame that was dequeued last, or null before the first. */
  @Nullable Frame getCurrentFrame() {
    return currentFrame;
  }

  private void startRound() {
    DeliveryRound round = new DeliveryRound();
    Frame next = queuedFrames.poll();
    if (next != null) {
      currentFrame = next;
      onFrameDequeued.run();
    }
    round.run();
  }

  private final class DeliveryRound implements Runnable {
    private final int handledRequestCount = roundRequestCount.get();

    /** Iterates over a copy, because a write to a closed connection unsubscribes its subscriber. */
    private final Iterator<Subscriber> remainingSubscribers = List.copyOf(subscribers).iterator();

    private long encodedBytes;
    private boolean skippedSubscriber;
    private boolean sliced;

    @Override
    public void run() {
      long startNanos = scheduler.getNanoTime();
      while (remainingSubscribers.hasNext()
          && scheduler.getNanoTime() - startNanos <= SLICE_NANOS) {
        updateOrDisconnect(remainingSubscribers.next());
      }
      long elapsedNanos = scheduler.getNanoTime() - startNanos;
      // One huge diff cannot be sliced, so pause for twice its time to let other connections run.
      Duration pause =
          Duration.ofNanos(
              elapsedNanos > 2 * SLICE_NANOS && encodedBytes > 0
                  ? Math.min(2 * elapsedNanos, MAX_PAUSE_NANOS)
                  : 0);
      sliced |= remainingSubscribers.hasNext();
      lastRoundSliced = sliced;
      if (remainingSubscribers.hasNext()) {
        scheduleOnEventLoop(this, pause);
      } else if (skippedSubscriber
          || !queuedFrames.isEmpty()
          || pause.isPositive()
          || !roundRequestCount.compareAndSet(handledRequestCount, 0)) {
        scheduleOnEventLoop(SubscriberGroup.this::startRound, pause);
      }
    }

    /** An exception must not end the round, or no further round would be scheduled. */
    private void updateOrDisconnect(Subscriber subscriber) {
      try {
        updateWithinBudget(subscriber);
      } catch (RuntimeException | OutOfMemoryError e) {
        LOG.error("Failed to update a subscriber; disconnecting it", e);
        subscriber.disconnect(
            new ErrorInfo(ErrorCode.BUSY, "The server could not send the board; join again"));
      }
    }

    private void updateWithinBudget(Subscriber subscriber) {
      if (!subscriber.isUpdateExpensive()) {
        subscriber.sendUpdate();
      } else if (encodedBytes >= MAX_BYTES_PER_ROUND) {
        skippedSubscriber = true;
      } else {
        encodedBytes += subscriber.sendUpdate();
        if (subscribers.remove(subscriber)) {
          subscribers.add(subscriber);
        }
      }
    }
  }

  /** Goes through the timer thread, because an event loop reads no socket while it has tasks. */
  private void scheduleOnEventLoop(Runnable task, Duration delay) {
    scheduler.schedule(() -> eventLoop.execute(task), delay);
  }
}
