package lifeboard.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.client.bot.BotStrength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotNameTest {
  @Test
  void takesTheLowestFreeNumber() {
    assertThat(
            BotName.findUnused(
                BotStrength.WEAK, List.of("Weak bot 1", "Strong bot 2", "Weak bot 3")))
        .isEqualTo(new BotName(BotStrength.WEAK, 2));
  }

  @ParameterizedTest
  @EnumSource(BotStrength.class)
  void parsesItsOwnText(BotStrength strength) {
    BotName name = new BotName(strength, 12);

    assertThat(BotName.parse(name.toString())).contains(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ada", "Weak bot", "Weak bot 01", "Weak bot 99999999999"})
  void rejectsOtherNames(String text) {
    assertThat(BotName.parse(text)).isEmpty();
  }
}
