package lifeboard.protocol.match;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankTermsTest {
  @ParameterizedTest
  @CsvSource({"1, 80, 2, 200", "2, 40, 1, 100", "4, 20, 0.5, 50"})
  void teamsOfAnySizeHaveEqualTotals(
      int teamSize, double initialBalance, double refill, double capacity) {
    assertThat(BankTerms.create(createSettings(MatchMode.ROUND), teamSize, 4))
        .isEqualTo(new BankTerms(initialBalance, refill, capacity));
  }

  @Test
  void arenaSeatStartsEmpty() {
    assertThat(BankTerms.create(createSettings(MatchMode.ARENA), 1, 1).initialBalance()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"-4, 3", "0, 3", "5, 5.5", "1000, 50"})
  void refillsUpToCapacity(long elapsedGenerations, double expectedBalance) {
    assertThat(new BankTerms(0, 0.5, 50).computeBalance(3, elapsedGenerations))
        .isEqualTo(expectedBalance);
  }

  @Test
  void wholeCellsTolerateRoundingError() {
    assertThat(BankTerms.toWholeCells(Math.nextDown(5.0))).isEqualTo(5);
    assertThat(BankTerms.toWholeCells(4.999)).isEqualTo(4);
  }

  private static MatchSettings createSettings(MatchMode mode) {
    return new MatchSettings(mode, 100, 10, 80, 10, 20, 50, 0.5);
  }
}
