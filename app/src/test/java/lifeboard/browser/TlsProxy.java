package lifeboard.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * A TLS-terminating reverse proxy on the loopback address, with a self-signed certificate. As the
 * hosting guide requires, it forwards WebSockets and {@code Host}, and adds {@code
 * X-Forwarded-For}.
 */
final class TlsProxy implements AutoCloseable {
  private static final String PASSWORD = "changeit";

  private final ServerSocket serverSocket;

  TlsProxy(Path keyStoreFile) throws Exception {
    serverSocket =
        createSslContext(keyStoreFile)
            .getServerSocketFactory()
            .createServerSocket(0, 50, InetAddress.getLoopbackAddress());
  }

  String getPublicUrl() {
    return "https://" + TestBrowser.HOST + ":" + serverSocket.getLocalPort();
  }

  void startForwarding(int serverPort) {
    Thread.startVirtualThread(() -> {
      try {
        while (true) {
          Socket browser = serverSocket.accept();
          Thread.startVirtualThread(() -> proxyConnection(browser, serverPort));
        }
      } catch (IOException _) {
        // The proxy has been closed.
      }
    });
  }

  @Override
  public void close() throws IOException {
    serverSocket.close();
  }

  private static void proxyConnection(Socket browser, int serverPort) {
    try (browser;
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
      // Only a connection's first request is rewritten, so each request gets its own connection.
      String head =
          readRequestHead(browser.getInputStream())
              .replaceFirst("(?im)^Connection: keep-alive$", "Connection: close")
              .replaceFirst(
                  "\r\n",
                  "\r\nX-Forwarded-Proto: https\r\nX-Forwarded-For: %s\r\n"
                      .formatted(browser.getInetAddress().getHostAddress()));
      server.getOutputStream().write(head.getBytes(ISO_8859_1));
      Thread.startVirtualThread(() -> LossyTcpProxy.copyData(browser, server, () -> false));
      LossyTcpProxy.copyData(server, browser, () -> false);
    } catch (IOException _) {
      // A browser closes the connections that it opened speculatively.
    }
  }

  private static String readRequestHead(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
      int nextByte = in.read();
      if (nextByte < 0) {
        throw new EOFException("The request ended after " + head.length() + " bytes");
      }
      head.append((char) nextByte);
    }
    return head.toString();
  }

  private static SSLContext createSslContext(Path keyStoreFile) throws Exception {
    ProcessBuilder keytool =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    keytool.command().addAll(List.of("-genkeypair", "-keyalg", "EC", "-storepass", PASSWORD));
    keytool.command().addAll(List.of("-dname", "CN=" + TestBrowser.HOST));
    keytool.command().addAll(List.of("-keystore", keyStoreFile.toString()));
    assertThat(keytool.start().waitFor()).as("keytool's exit code").isZero();
    KeyManagerFactory keyManagerFactory =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keyManagerFactory.init(
        KeyStore.getInstance(keyStoreFile.toFile(), PASSWORD.toCharArray()),
        PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keyManagerFactory.getKeyManagers(), null, null);
    return context;
  }
}
