package lifeboard.server.broadcast;

import lifeboard.protocol.ErrorInfo;

/** The outbound side of a subscriber's connection. Called only on that subscriber's event loop. */
public interface MessageSink {
  /** Returns false while earlier writes are still buffered. */
  boolean isWritable();

  void write(EncodedMessage message);

  void flush();

  /** Sends {@code reason} as an error, and closes the connection. */
  void disconnect(ErrorInfo reason);
}
