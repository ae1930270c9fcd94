package lifeboard.server;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import lifeboard.protocol.BoardPolicy;

/**
 * A shared server behind a proxy, in a subprocess with a small heap that exits on OutOfMemoryError.
 */
final class SmallHeapServer implements AutoCloseable {
  static final int MAX_CONNECTIONS = 300;
  static final int MAX_CONNECTIONS_PER_ADDRESS = 200;

  final Process process;
  final int port;
  final String ownerKey;

  SmallHeapServer(Path dataDirectory) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeapServer.class.getName(),
                dataDirectory.toString())
            .redirectError(dataDirectory.resolve("log").toFile())
            .start();
    String[] address = process.inputReader().readLine().split("[:#]", -1);
    port = Integer.parseInt(address[1]);
    ownerKey = address[2];
  }

  /** Serves until standard input is closed. */
  public static void main(String[] args) throws IOException {
    var deployment =
        new ServerOptions.Deployment(false, false, null, "http://life.example", true, null, null);
    try (Server server =
        Server.start(
            new ServerOptions(
                "127.0.0.1",
                0,
                Path.of(args[0]),
                deployment,
                BoardPolicy.GuestAccess.EDITOR,
                MAX_CONNECTIONS,
                MAX_CONNECTIONS_PER_ADDRESS))) {
      System.out.println(server.getOwnerAddress());
      System.in.transferTo(OutputStream.nullOutputStream());
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
