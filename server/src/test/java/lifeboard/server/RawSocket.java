package lifeboard.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A client that sends exactly the bytes that it is given. */
record RawSocket(Socket socket) implements AutoCloseable {
  RawSocket(int port) throws IOException {
    this(new Socket(InetAddress.getLoopbackAddress(), port));
  }

  /** Sends the WebSocket handshake, and returns the response headers. */
  String upgrade(String... headers) throws IOException {
    write(formatUpgrade(headers).getBytes(UTF_8));
    return readUntil("\r\n\r\n");
  }

  static String formatUpgrade(String... headers) {
    return "GET /ws/main?any=query HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
        + "\r\n";
  }

  void sendTextFrame(String text) throws IOException {
    writeFrameHeader(text.length());
    write(text.getBytes(ISO_8859_1));
  }

  /** Sends the header of a text frame, whose mask is zeros. */
  void writeFrameHeader(int length) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(14).put((byte) 0x81);
    if (length < 126) {
      header.put((byte) (0x80 | length));
    } else if (length < 1 << 16) {
      header.put((byte) 0xfe).putShort((short) length);
    } else {
      header.put((byte) 0xff).putLong(length);
    }
    write(Arrays.copyOf(header.array(), header.position() + 4));
  }

  void write(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  /** Reads up to and including {@code delimiter}, or to the end of the stream. */
  String readUntil(String delimiter) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int next;
        text.indexOf(delimiter, text.length() - delimiter.length()) < 0
            && (next = socket.getInputStream().read()) >= 0; ) {
      text.append((char) next);
    }
    return text.toString();
  }

  /** Reads until the server closes its output. */
  String readToEnd() throws IOException {
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
