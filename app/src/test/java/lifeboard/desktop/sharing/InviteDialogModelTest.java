package lifeboard.desktop.sharing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import lifeboard.client.link.BoardAddress;
import org.junit.jupiter.api.Test;

class InviteDialogModelTest {
  @Test
  void replacesOnlyLoopbackHostWithLocalAddresses() throws IOException {
    List<InetAddress> localAddresses =
        List.of(InetAddress.getByName("192.0.2.7"), InetAddress.getByName("2001:db8::7"));
    assertThat(
            InviteDialogModel.guessServerOrigins(
                BoardAddress.parse("localhost:8080"), localAddresses))
        .containsExactly("http://192.0.2.7:8080", "http://[2001:db8::7]:8080");
    assertThat(
            InviteDialogModel.guessServerOrigins(
                BoardAddress.parse("198.51.100.1:8080"), localAddresses))
        .containsExactly("http://198.51.100.1:8080");
  }
}
