package lifeboard.desktop.start;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.client.link.BoardAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartChoiceTest {
  @ParameterizedTest
  @CsvSource({
    "localhost:5000, false, false, PLAY",
    "localhost:5000/guns, false, true, JOIN",
    "127.0.0.1:6000, false, true, PLAY",
    "life.example, false, false, JOIN",
    "localhost:5000, true, false, JOIN",
    "not an address, false, false, PLAY"
  })
  void joinIsDefaultOnlyIfItCanSucceed(
      String address, boolean editedByUser, boolean isServerRunning, StartChoice expected) {
    assertThat(
            StartChoice.selectDefault(
                address, editedByUser, isServerRunning ? BoardAddress.ofLocalhost(5000) : null))
        .isEqualTo(expected);
  }
}
