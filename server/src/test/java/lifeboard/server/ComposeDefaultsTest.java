package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;

/**
 * Runs the server as Compose does by default: bound to all container addresses, and published on
 * loopback.
 */
class ComposeDefaultsTest extends ServerTestBase {
  @Override
  ServerOptions createOptions() {
    return new ServerOptions(
        "0.0.0.0",
        0,
        dataDirectory,
        new ServerOptions.Deployment(false, true, readPublishedAddress(), null, false, null, null));
  }

  /** Docker's bridge forwards the host's connections from a non-loopback address. */
  @Test
  void admitsClientFromBridgeAddressWithoutKey() throws IOException {
    List<InetAddress> localAddresses = Server.findLocalAddresses();
    assumeFalse(localAddresses.isEmpty(), "This computer has no address but loopback");
    try (Socket socket = new Socket(localAddresses.get(0), server.getPort())) {
      assertThat(socket.getLocalAddress().isLoopbackAddress()).isFalse();
      RawSocket client = new RawSocket(socket);
      assertThat(client.upgrade()).contains(" 101 ");
      client.sendTextFrame(MessageCodec.encode(new ClientMessage.Hello(1, "Ada")));
      assertThat(client.readUntil("}}")).contains("welcome", "\"role\":\"host\"");
    }
  }

  private static String readPublishedAddress() {
    try {
      Matcher matcher =
          java.util.regex.Pattern.compile(
                  "LIFEBOARD_PUBLISHED: \"\\$\\{LIFEBOARD_PUBLISHED:-(.*)}\"")
              .matcher(Files.readString(Path.of("../docker-compose.yml")));
      assertThat(matcher.find()).isTrue();
      return matcher.group(1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
