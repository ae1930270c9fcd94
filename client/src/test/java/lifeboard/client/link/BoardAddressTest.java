package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardAddressTest {
  @ParameterizedTest
  @CsvSource({
    "localhost, localhost, 3323, main",
    "' lab-7.example:80/ ', lab-7.example, 80, main",
    "127.0.0.1:4000/class_b, 127.0.0.1, 4000, class_b",
    "[::1]/main, [::1], 3323, main",
    "ws://localhost:3323/ws/guns, localhost, 3323, guns"
  })
  void parsesHostPortAndBoard(String text, String host, int port, String board) {
    BoardAddress address = new BoardAddress(host, port, board);
    assertThat(BoardAddress.parse(text)).isEqualTo(address);
    assertThat(BoardAddress.parse(address.toString())).isEqualTo(address);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "two words", "localhost:", "localhost:99999", "localhost/a/b"})
  void rejectsMalformedAddress(String text) {
    assertThatThrownBy(() -> BoardAddress.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }
}
