package lifeboard.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopbackOsAccountTest {
  /** After an orderly close, the kernel still lists the socket, with root's UID. */
  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(booleans = {false, true})
  void verifiesPeerOnlyUntilItCloses(boolean closesWithReset) throws IOException {
    try (ServerSocket listener = openListener()) {
      Socket client = new Socket(listener.getInetAddress(), listener.getLocalPort());
      try (Socket accepted = listener.accept()) {
        assertThat(isPeerOwner(accepted)).isTrue();
        if (!closesWithReset) {
          client.shutdownOutput();
          assertThat(isPeerOwner(accepted)).isTrue();
        }
        client.setSoLinger(closesWithReset, 0);
        client.close();
        assertThat(isPeerOwner(accepted)).isFalse();
      }
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void doesNotMistakeListenerForPeer() throws IOException {
    try (ServerSocket first = openListener();
        ServerSocket second = openListener()) {
      assertThat(
              LoopbackOsAccount.isOwner(
                  (InetSocketAddress) first.getLocalSocketAddress(),
                  (InetSocketAddress) second.getLocalSocketAddress()))
          .isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, 6.12.0-amd64, true",
    "Linux, 6.6.87.2-microsoft-standard-WSL2, false",
    "Linux, 4.4.0-19041-Microsoft, false",
    "Mac OS X, 15.5, false"
  })
  void supportsOnlyLinuxOutsideWsl(String osName, String osVersion, boolean expected) {
    assertThat(LoopbackOsAccount.isSupportedSystem(osName, osVersion)).isEqualTo(expected);
  }

  private static ServerSocket openListener() throws IOException {
    return new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  }

  private static boolean isPeerOwner(Socket accepted) {
    return LoopbackOsAccount.isOwner(
        (InetSocketAddress) accepted.getRemoteSocketAddress(),
        (InetSocketAddress) accepted.getLocalSocketAddress());
  }
}
