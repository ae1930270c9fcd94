package lifeboard.server.net.websocket;

import lifeboard.protocol.ErrorInfo;

/**
 * What {@link WebSocketFrameHandler} passes to {@link MessageHandler} for each message received.
 */
sealed interface InboundMessage {
  record Text(String text) implements InboundMessage {}

  /**
   * A message that is binary, too large or not UTF-8. Its error is sent in order with other
   * responses.
   */
  record Invalid(ErrorInfo error) implements InboundMessage {}
}
