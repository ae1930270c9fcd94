package lifeboard.server.net.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.IdentityHashMap;
import lifeboard.server.broadcast.EncodedMessage;

/** Encodes a message as a WebSocket text frame, once for all connections of an event loop. */
final class SharedFrameEncoder {
  private static final int FINAL_TEXT_FRAME_HEADER = 0x81;

  private static final FastThreadLocal<IdentityHashMap<EncodedMessage, ByteBuf>> FRAME_CACHE =
      new FastThreadLocal<>() {
        @Override
        protected IdentityHashMap<EncodedMessage, ByteBuf> initialValue() {
          return new IdentityHashMap<>();
        }
      };

  private SharedFrameEncoder() {}

  /**
   * Returns a buffer that is shared by all callers during the event loop's current task. Callers
   * must not modify or release it.
   */
  static ByteBuf getSharedFrame(EncodedMessage message, Channel channel) {
    IdentityHashMap<EncodedMessage, ByteBuf> cache = FRAME_CACHE.get();
    ByteBuf frame = cache.get(message);
    if (frame == null) {
      if (cache.isEmpty()) {
        channel.eventLoop().execute(SharedFrameEncoder::clearCache);
      }
      frame = encodeFrame(message, channel);
      cache.put(message, frame);
    }
    return frame;
  }

  static ByteBuf encodeFrame(EncodedMessage message, Channel channel) {
    int length = message.getUtf8().length;
    ByteBuf frame = channel.alloc().directBuffer(length + 10).writeByte(FINAL_TEXT_FRAME_HEADER);
    if (length < 126) {
      frame.writeByte(length);
    } else if (length < 1 << 16) {
      frame.writeByte(126).writeShort(length);
    } else {
      frame.writeByte(127).writeLong(length);
    }
    return frame.writeBytes(message.getUtf8());
  }

  private static void clearCache() {
    FRAME_CACHE.get().values().forEach(ByteBuf::release);
    FRAME_CACHE.get().clear();
  }
}
