package lifeboard.server.broadcast;

import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;

/** A server message that is encoded once for any number of recipients. Compared by identity. */
public final class EncodedMessage {
  private final byte[] utf8;
  private final boolean shared;

  public EncodedMessage(ServerMessage message) {
    this(message, true);
  }

  private EncodedMessage(ServerMessage message, boolean shared) {
    this.shared = shared;
    utf8 = MessageCodec.encodeUtf8(message);
  }

  /** Encodes a message that has a single recipient. */
  public static EncodedMessage createUnshared(ServerMessage message) {
    return new EncodedMessage(message, false);
  }

  public boolean isShared() {
    return shared;
  }

  /** Returns the JSON text. The caller must not modify the array. */
  public byte[] getUtf8() {
    return utf8;
  }
}
