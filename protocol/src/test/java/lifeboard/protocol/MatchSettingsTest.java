package lifeboard.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchSettingsTest {
  @Test
  void defaultRoundTakesTwoToThreeMinutes() {
    MatchSettings settings = MatchSettings.getDefaults(MatchMode.ROUND);

    assertThat(settings.generations() / settings.rate()).isBetween(120, 180);
  }

  @ParameterizedTest
  @CsvSource({
    "generations, 9, 10, 80, 10, 20, 50, 0.1",
    "rate, 100, 0, 80, 10, 20, 50, 0.1",
    "space, 100, 10, 71, 10, 20, 50, 0.1",
    "reach, 100, 10, 80, 65, 20, 50, 0.1",
    "bank, 100, 10, 80, 10, 51, 50, 0.1",
    "capacity, 100, 10, 80, 10, 0, 4, 0.1",
    "refill, 100, 10, 80, 10, 20, 50, NaN"
  })
  void namesSettingThatIsOutOfRange(
      String name,
      int generations,
      int rate,
      int space,
      int reach,
      int bank,
      int capacity,
      double refill) {
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            new MatchSettings(
                MatchMode.ROUND, generations, rate, space, reach, bank, capacity, refill))
        .withMessageContaining(name);
  }
}
