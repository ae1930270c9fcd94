package lifeboard.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import lifeboard.client.link.BoardAddress;

/**
 * TCP proxy that limits the bandwidth of one connection towards its client. Like a router, it
 * buffers about a quarter of a second.
 */
final class ThrottlingProxy implements AutoCloseable {
  private static final int PACKET_BYTES = 1_400;

  private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final Socket serverConnection = new Socket();

  ThrottlingProxy(BoardAddress server, int bytesPerSecond) throws IOException {
    // Linux doubles the requested size.
    serverConnection.setReceiveBufferSize(bytesPerSecond / 8);
    serverConnection.connect(new InetSocketAddress(server.host(), server.port()));
    runInBackground(() -> {
      try (Socket clientConnection = listener.accept()) {
        runInBackground(
            () -> clientConnection.getInputStream().transferTo(serverConnection.getOutputStream()));
        return copyThrottled(
            serverConnection.getInputStream(), clientConnection.getOutputStream(), bytesPerSecond);
      }
    });
  }

  BoardAddress getAddress() {
    return BoardAddress.ofLocalhost(listener.getLocalPort());
  }

  @Override
  public void close() throws IOException {
    try (listener) {
      serverConnection.close();
    }
  }

  private static long copyThrottled(InputStream in, OutputStream out, int bytesPerSecond)
      throws IOException {
    byte[] packet = new byte[PACKET_BYTES];
    long total = 0;
    for (int length; (length = in.read(packet)) > 0; total += length) {
      Timing.sleep(Duration.ofSeconds(length).dividedBy(bytesPerSecond));
      out.write(packet, 0, length);
    }
    return total;
  }

  /** The thread ends when its sockets are closed. */
  private static void runInBackground(Callable<Long> copy) {
    Thread thread = new Thread(new FutureTask<>(copy));
    thread.setDaemon(true);
    thread.start();
  }
}
