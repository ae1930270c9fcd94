package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNull;

import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Role;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * One view slot of a connection, and the last frame sent for it. Confined to the connection's event
 * loop.
 */
final class ViewSubscription {
  /** Size of one plane of a tile in base64, at zoom 0. */
  private static final int ESTIMATED_BYTES_PER_TILE = 700;

  /** How many times cheaper it is to send a shared diff than to encode it. */
  private static final int SHARED_COST_DIVISOR = 16;

  final int slot;

  private final FramePublisher publisher;
  private final MessageSink sink;
  private final Role role;
  private @Nullable View activeView;

  /** The view that replaces {@link #activeView} in the first frame captured after the request. */
  private @Nullable View requestedView;

  private long requestFrameNumber;
  private @Nullable Viewport sentViewport;

  /** While the status is unchanged, so is the board's geometry, and therefore the viewport. */
  private @Nullable EncodedMessage sentStatus;

  private boolean sentWithoutColours;
  private long sentFrameNumber;
  private long sentMoment;
  private long sentGeneration;

  private long lastIncrementalCostBytes;

  ViewSubscription(int slot, FramePublisher publisher, MessageSink sink, Role role) {
    this.role = role;
    this.slot = slot;
    this.publisher = publisher;
    this.sink = sink;
  }

  void requestView(View view) {
    publisher.registerView(view, role);
    publisher.unregisterView(requestedView, role);
    requestedView = view;
    requestFrameNumber = publisher.getLatestFrame().getSequenceNumber();
    publisher.requestFrame();
  }

  /** Estimates what {@link #sendDiff} would return, erring on the high side. */
  long estimateCostBytes(Frame frame) {
    Viewport viewport = requestedView != null ? frame.findViewport(requestedView) : sentViewport;
    if (viewport == null
        || (requestedView == null && sentFrameNumber == frame.getSequenceNumber())) {
      return 0;
    }
    return requestedView == null && sentFrameNumber == frame.getSequenceNumber() - 1
        ? lastIncrementalCostBytes
        : viewport.getTileCount() * ESTIMATED_BYTES_PER_TILE * frame.getCellRule().getPlaneCount();
  }

  /**
   * Sends the diff that brings the slot up to {@code frame}, and returns its cost in encoded bytes.
   */
  long sendDiff(Frame frame, boolean omitsColours) {
    activateRequestedView(frame);
    if (slot != 0 && activeView == null && requestedView != null) {
      // Only slot 0 gets a diff before its first view is active.
      return 0;
    }
    Viewport viewport =
        sentViewport != null && sentStatus == frame.getStatusMessage(omitsColours)
            ? sentViewport
            : activeView == null ? Viewport.NONE : requireNonNull(frame.findViewport(activeView));
    if (sendErrorIfRejected(frame, activeView, viewport)) {
      // The board has changed so that the view no longer suits it, or memory has run short.
      setActiveView(null);
      viewport = Viewport.NONE;
    }
    // After a change of omitsColours, the client does not have the previous frame's layers.
    boolean sameViewport = viewport.equals(sentViewport) && omitsColours == sentWithoutColours;
    FrameHeader header = frame.getHeader(viewport);
    boolean boardChanged = sentMoment != header.moment() || sentGeneration != header.generation();
    long costBytes = 0;
    // Slot 0 carries the generation and population even when its viewport is empty.
    if (!sameViewport || (boardChanged && (slot == 0 || viewport.getTileCount() > 0))) {
      long skippedFrameCount = sameViewport ? frame.getSequenceNumber() - 1 - sentFrameNumber : 0;
      boolean full = !sameViewport || skippedFrameCount != 0;
      EncodedMessage diff = frame.getEncodedDiff(viewport, slot, full, omitsColours);
      sink.write(diff);
      costBytes = diff.getUtf8().length / (diff.isShared() ? SHARED_COST_DIVISOR : 1);
      lastIncrementalCostBytes = full ? lastIncrementalCostBytes : costBytes;
      publisher.metrics.recordFrameSent();
      if (skippedFrameCount > 0) {
        publisher.metrics.recordFramesSkipped(skippedFrameCount);
      }
    }
    sentViewport = viewport;
    sentWithoutColours = omitsColours;
    sentStatus = frame.getStatusMessage(omitsColours);
    sentFrameNumber = frame.getSequenceNumber();
    sentMoment = header.moment();
    sentGeneration = header.generation();
    return costBytes;
  }

  void close() {
    publisher.unregisterView(requestedView, role);
    requestedView = null;
    setActiveView(null);
  }

  private void activateRequestedView(Frame frame) {
    Viewport viewport =
        requestedView == null || frame.getSequenceNumber() <= requestFrameNumber
            ? null
            : frame.findViewport(requestedView);
    if (viewport != null) {
      if (sendErrorIfRejected(frame, requestedView, viewport)) {
        publisher.unregisterView(requestedView, role);
      } else {
        setActiveView(requestedView);
      }
      requestedView = null;
    }
  }

  private void setActiveView(@Nullable View view) {
    publisher.unregisterView(activeView, role);
    activeView = view;
    sentViewport = null;
  }

  private boolean sendErrorIfRejected(Frame frame, @Nullable View view, Viewport viewport) {
    ErrorInfo error =
        view != null && viewport.getTileCount() == 0
            ? view.findSliceError(frame.getHeader().geometry()).orElse(null)
            : frame.findViewportError(viewport);
    if (error != null) {
      sink.write(new EncodedMessage(error.toViewErrorMessage(slot)));
    }
    return error != null;
  }
}
