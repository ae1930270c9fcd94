package lifeboard.browser;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;

/**
 * A TCP proxy between the browser and a server on the loopback address, which can drop the data of
 * either direction.
 */
final class LossyTcpProxy implements AutoCloseable {
  volatile boolean dropsClientData;
  volatile boolean dropsServerData;

  private final ServerSocket serverSocket =
      new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService executor = Executors.newCachedThreadPool();

  LossyTcpProxy(int serverPort) throws IOException {
    executor.execute(() -> {
      while (!serverSocket.isClosed()) {
        acceptConnection(serverPort);
      }
    });
  }

  int getPort() {
    return serverSocket.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    serverSocket.close();
    executor.shutdown();
  }

  private void acceptConnection(int serverPort) {
    try {
      Socket browser = serverSocket.accept();
      executor.execute(() -> proxyConnection(browser, serverPort));
    } catch (IOException | RejectedExecutionException closed) {
      // The proxy has been closed.
    }
  }

  private void proxyConnection(Socket browser, int serverPort) {
    try (browser;
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
      executor.execute(() -> copyData(browser, server, () -> dropsClientData));
      copyData(server, browser, () -> dropsServerData);
    } catch (IOException | RejectedExecutionException down) {
      // The browser sees a closed connection, as it would without the proxy.
    }
  }

  static void copyData(Socket source, Socket target, BooleanSupplier shouldDrop) {
    byte[] buffer = new byte[8192];
    try (target) {
      InputStream in = source.getInputStream();
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        if (!shouldDrop.getAsBoolean()) {
          target.getOutputStream().write(buffer, 0, count);
        }
      }
    } catch (IOException ended) {
      // Either side may close its socket.
    }
  }
}
