package lifeboard.server.broadcast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Player;
import org.jspecify.annotations.Nullable;

/**
 * Tracks what one connection has been sent. Nothing is queued for it: whenever it is writable, it
 * gets the diff from its last frame to the current one. Joining, panning and catching up all use
 * this path. Confined to the connection's event loop.
 */
public final class Subscriber {
  private static final int EXPENSIVE_UPDATE_BYTES = 32 << 10;

  /** Encoding more in one update would delay the event loop's other connections. */
  private static final int MAX_BYTES_PER_UPDATE = 1 << 20;

  private final FramePublisher publisher;
  private final SubscriberGroup group;
  private final Player player;
  private final Set<Feature> features;
  private final MessageSink sink;

  /** Frames up to this number were captured before the subscriber joined, and may be stale. */
  private final long joinFrameNumber;

  private final List<ViewSubscription> subscriptions = new ArrayList<>(1);
  private @Nullable MatchSubscription matchSubscription;
  private boolean stopped;
  private @Nullable EncodedMessage sentStatus;
  private @Nullable EncodedMessage sentMetadata;
  private @Nullable EncodedMessage sentScheduled;
  private @Nullable EncodedMessage sentColourPopulations;
  private @Nullable EncodedMessage sentPlayerList;
  private long sentBatchNumber = -1;

  Subscriber(
      FramePublisher publisher,
      SubscriberGroup group,
      Player player,
      Set<Feature> features,
      MessageSink sink) {
    this.features = features;
    this.publisher = publisher;
    this.group = group;
    this.player = player;
    this.sink = sink;
    joinFrameNumber = publisher.getLatestFrame().getSequenceNumber();
    subscriptions.add(new ViewSubscription(0, publisher, sink, player.role()));
  }

  public Player getPlayer() {
    return player;
  }

  /** Sends the messages of the board's match from now on, with the bank of seat {@code seatId}. */
  public void subscribeToMatch(long seatId) {
    matchSubscription = new MatchSubscription(seatId, sink);
  }

  /** Stops sending diffs for {@code slot}. */
  public void removeView(int slot) {
    ViewSubscription subscription = getOrCreateSubscription(slot);
    subscription.close();
    subscriptions.remove(subscription);
  }

  /** Sends a full diff of {@code view}, and incremental diffs from then on. */
  public void setView(View view) {
    getOrCreateSubscription(view.getSlotOrDefault()).requestView(view);
  }

  /**
   * Sends any outstanding updates if the connection is writable. An expensive update waits for the
   * group's next round.
   */
  public void requestUpdate() {
    if (isUpdateExpensive()) {
      group.requestRound();
    } else {
      sendUpdate();
    }
  }

  /** Returns whether the outstanding diffs would take long to encode. */
  boolean isUpdateExpensive() {
    Frame frame = findSendableFrame();
    long costBytes = 0;
    for (int i = 0; frame != null && i < subscriptions.size(); i++) {
      costBytes += subscriptions.get(i).estimateCostBytes(frame);
    }
    return costBytes > EXPENSIVE_UPDATE_BYTES;
  }

  /** Like {@link #requestUpdate}, but never defers. Returns the cost in encoded bytes. */
  long sendUpdate() {
    Frame frame = findSendableFrame();
    if (frame == null) {
      return 0;
    }
    boolean omitsColours = Feature.omitsColours(features, frame.getCellRule());
    if (frame.getStatusMessage(omitsColours) != sentStatus && disconnectIfUnsupported(frame)) {
      return 0;
    }
    sentStatus = sendIfChanged(frame.getStatusMessage(omitsColours), sentStatus);
    sentMetadata = sendIfChanged(publisher.getMetadataMessage(), sentMetadata);
    sentScheduled = sendIfChanged(publisher.getScheduledMessage(), sentScheduled);
    boolean hasColours = frame.getStatus().colours() != null && !omitsColours;
    sentColourPopulations =
        sendIfChanged(
            hasColours ? publisher.getColourPopulationsMessage() : null, sentColourPopulations);
    EncodedMatch match = publisher.getLatestMatch();
    if (match != null && matchSubscription != null) {
      matchSubscription.sendChanges(match);
    }
    sendPresence();
    long costBytes = 0;
    for (int i = 0; i < subscriptions.size(); i++) {
      costBytes += subscriptions.get(i).sendDiff(frame, omitsColours);
      if (costBytes > MAX_BYTES_PER_UPDATE && i + 1 < subscriptions.size()) {
        // The remaining slots go first in the next update.
        Collections.rotate(subscriptions, -(i + 1));
        group.requestRound();
        break;
      }
    }
    sink.flush();
    return costBytes;
  }

  public void unsubscribe() {
    stopped = true;
    group.removeSubscriber(this);
    publisher.removeSubscriber(this);
    subscriptions.forEach(ViewSubscription::close);
  }

  /** Thread-safe. */
  void disconnect(ErrorInfo reason) {
    group.getEventLoop().execute(() -> sink.disconnect(reason));
  }

  /** Returns the frame to send, or null if none can be sent now. */
  private @Nullable Frame findSendableFrame() {
    Frame frame = group.getCurrentFrame();
    return stopped
            || frame == null
            || frame.getSequenceNumber() <= joinFrameNumber
            || !sink.isWritable()
        ? null
        : frame;
  }

  /** Returns whether the client lacks a feature that {@code frame} needs. */
  private boolean disconnectIfUnsupported(Frame frame) {
    Feature.findMissingFeatureError(
            features, frame.getStatus().toGeometry(), frame.getStatus().rule())
        .ifPresent(error -> {
          stopped = true;
          sink.disconnect(error);
        });
    return stopped;
  }

  private void sendPresence() {
    EncodedPresence batch = publisher.getLatestPresence();
    if (batch != null) {
      sentPlayerList = sendIfChanged(batch.getPlayerList(), sentPlayerList);
      var _ = sendIfChanged(batch.encodeSince(sentBatchNumber, features), null);
      sentBatchNumber = batch.getSequenceNumber();
    }
  }

  private @Nullable EncodedMessage sendIfChanged(
      @Nullable EncodedMessage message, @Nullable EncodedMessage lastSent) {
    if (message != null && message != lastSent) {
      sink.write(message);
    }
    return message;
  }

  private ViewSubscription getOrCreateSubscription(int slot) {
    for (ViewSubscription subscription : subscriptions) {
      if (subscription.slot == slot) {
        return subscription;
      }
    }
    subscriptions.add(new ViewSubscription(slot, publisher, sink, player.role()));
    return subscriptions.get(subscriptions.size() - 1);
  }
}
