package lifeboard.server.net.http;

import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import lifeboard.server.net.connection.RemotePeer;

/**
 * The changes that handling a request may make to its connection's pipeline. Call them on the event
 * loop.
 */
public interface HttpPipeline {
  /** Passes the rest of the request to {@code bodyHandler} instead of the request handler. */
  void streamRequestBody(ChannelHandler bodyHandler);

  /** Lets the channel write a {@code ChunkedInput}, and closes it if the client stops reading. */
  void enableChunkedWrites();

  /** Closes the connection once the client has stopped sending. */
  void closeWhenInputIsIdle();

  /**
   * Responds to the handshake, and replaces the HTTP stages with the WebSocket's.
   *
   * @throws WebSocketHandshakeException if {@code request} is not a valid handshake; the pipeline
   *     is then unchanged
   */
  void upgradeToWebSocket(RemotePeer peer, HttpRequest request, String boardName);
}
