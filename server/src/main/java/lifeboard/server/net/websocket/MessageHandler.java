package lifeboard.server.net.websocket;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.util.concurrent.Future;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.json.MessageEnvelope;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.limit.ConnectionPriority;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.RemotePeer;
import lifeboard.server.session.BoardAuthorizer;
import lifeboard.server.session.ClientConnection;
import lifeboard.server.session.PlayerSession;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one client's messages and passes them to its {@link PlayerSession}, strictly in order.
 * Confined to the event loop.
 *
 * <p>Reading pauses while a large message waits for a permit or is being decoded, and while too
 * many responses are outstanding, so a client that floods or never reads delays only itself.
 */
public final class MessageHandler extends SimpleChannelInboundHandler<InboundMessage>
    implements ClientConnection {
  private static final int HELLO_TIMEOUT_SECONDS = 10;

  private final WebSocketFrameHandler frameHandler;
  private final Channel channel;
  private final RemotePeer peer;
  private final Executor eventLoop;
  private final PlayerSession session;
  private final LargeMessageGate largeMessages;
  private final Future<?> helloTimeout;
  private final String boardName;

  private int pendingCommandCount;
  private int unsentResponseCount;
  private int pauseCount;

  public MessageHandler(
      WebSocketFrameHandler frameHandler,
      PartialMessageCounter partialMessage,
      RemotePeer peer,
      String boardName) {
    this.frameHandler = frameHandler;
    this.peer = peer;
    this.boardName = boardName;
    channel = frameHandler.getChannel();
    eventLoop = peer.getEventLoop();
    session = new PlayerSession(peer.getEndpoint().authorizer(), boardName, this);
    largeMessages = new LargeMessageGate(frameHandler, partialMessage, peer, session, this);
    helloTimeout =
        channel.eventLoop().schedule(this::onHelloTimeout, HELLO_TIMEOUT_SECONDS, TimeUnit.SECONDS);
    channel.closeFuture().addListener(_ -> helloTimeout.cancel(false));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, InboundMessage message) {
    switch (message) {
      case InboundMessage.Text(String text) -> handleText(text);
      case InboundMessage.Invalid(ErrorInfo error) -> sendMessage(error.toErrorMessage(null));
    }
    largeMessages.releaseIfIdle();
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (channel.isWritable()) {
      // Deferred, because this may be called during a flush that the session itself started.
      eventLoop.execute(session::sendPendingUpdates);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    session.close();
    largeMessages.releasePermit();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    Channels.closeOnError(channel, cause);
  }

  @Override
  public Executor getEventLoop() {
    return eventLoop;
  }

  @Override
  public CompletableFuture<ClientPrincipal> authenticate(ClientMessage.Hello hello) {
    helloTimeout.cancel(false);
    BoardAuthorizer authorizer = peer.getEndpoint().authorizer();
    return peer.authenticate(hello.key())
        .thenApply(principal -> {
          // Checked before the session joins, so that nobody is evicted for a player who would be
          // rejected. A null token would consume a player ID; no real token contains a space.
          String token = requireNonNullElse(hello.token(), "no token");
          PlayerIdentity identity = authorizer.authService().identifyPlayer(token, hello.name());
          Permissions permissions =
              authorizer
                  .authorizeBoard(principal, boardName, hello.boardId(), identity)
                  .getPermissions();
          peer.admitConnection(ConnectionPriority.of(permissions), this::disconnect);
          return principal;
        });
  }

  @Override
  public void sendResponse(ServerMessage response) {
    switch (response) {
      case ServerMessage.Ack _ -> pendingCommandCount--;
      case ServerMessage.ErrorMessage error when error.id() != null -> pendingCommandCount--;
      case Permissions permissions -> peer.updatePriority(ConnectionPriority.of(permissions));
      default -> {}
    }
    sendMessage(response);
  }

  @Override
  public void pauseReading() {
    pauseCount++;
    updateAutoRead();
  }

  @Override
  public void resumeReading() {
    pauseCount--;
    largeMessages.releaseIfIdle();
    updateAutoRead();
  }

  @Override
  public boolean isWritable() {
    return frameHandler.isWritable();
  }

  @Override
  public void write(EncodedMessage message) {
    frameHandler.write(message);
  }

  @Override
  public void flush() {
    frameHandler.flush();
  }

  @Override
  public void disconnect(ErrorInfo reason) {
    session.close();
    peer.recordError(reason.code());
    peer.logRejection(reason);
    frameHandler.disconnect(WebSocketCloseStatus.POLICY_VIOLATION, reason);
  }

  boolean isPaused() {
    return pauseCount > 0;
  }

  private void handleText(String text) {
    MessageEnvelope envelope =
        text.length() <= LargeMessageGate.MAX_SMALL_MESSAGE_BYTES
            ? MessageEnvelope.parse(text)
            : null;
    if (envelope != null && !envelope.isExpensiveToDecode()) {
      decodeMessage(envelope).run();
    } else {
      largeMessages.runWithPermit(() -> decodeOnWorker(text));
    }
  }

  /** Decodes on any thread, and returns the continuation to run on the event loop. */
  private Runnable decodeMessage(MessageEnvelope envelope) {
    try {
      ClientMessage message = MessageCodec.decodeClientMessage(envelope);
      return () -> {
        Channels.assertInEventLoop(channel);
        pendingCommandCount += message instanceof ClientMessage.Request ? 1 : 0;
        session.handleMessage(message);
        updateAutoRead();
      };
    } catch (Refusal e) {
      return () -> sendMessage(envelope.toErrorMessage(e.getErrorInfo()));
    }
  }

  private void decodeOnWorker(String text) {
    pauseReading();
    var _ =
        largeMessages
            .decodeLeased(text, this::decodeMessage)
            .whenCompleteAsync(this::onDecoded, eventLoop);
  }

  private void onDecoded(@Nullable Runnable continuation, @Nullable Throwable failure) {
    if (failure != null && failure.getCause() instanceof Refusal leaseTimeout) {
      disconnect(leaseTimeout.getErrorInfo());
    } else if (continuation == null) {
      Channels.closeOnError(channel, requireNonNull(failure));
    } else {
      largeMessages.releaseLeases();
      continuation.run();
      resumeReading();
    }
  }

  private void sendMessage(ServerMessage message) {
    if (message instanceof ServerMessage.ErrorMessage error) {
      peer.recordError(error.code());
    }
    unsentResponseCount++;
    frameHandler
        .send(message)
        .addListener(_ -> {
          unsentResponseCount--;
          // Deferred, because resuming now would start the next message in the middle of this one.
          if (peer.getAutoRead().isPaused()) {
            eventLoop.execute(this::updateAutoRead);
          }
        });
    if (unsentResponseCount >= Limits.MAX_IN_FLIGHT_COMMANDS) {
      updateAutoRead();
    }
  }

  private void updateAutoRead() {
    peer.getAutoRead()
        .setPaused(
            pauseCount > 0
                || pendingCommandCount + unsentResponseCount >= Limits.MAX_IN_FLIGHT_COMMANDS);
  }

  private void onHelloTimeout() {
    disconnect(
        new ErrorInfo(
            ErrorCode.OUT_OF_ORDER,
            "No \"hello\" was received within " + HELLO_TIMEOUT_SECONDS + " seconds"));
  }
}
