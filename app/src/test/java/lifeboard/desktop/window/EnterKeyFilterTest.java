package lifeboard.desktop.window;

import static lifeboard.desktop.window.EnterKeyFilter.REPEAT_INTERVAL_MILLIS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EnterKeyFilterTest {
  private final EnterKeyFilter filter = new EnterKeyFilter();

  @Test
  void acceptsSeparatePressesInQuickSuccession() {
    assertThat(filter.acceptRunPress(0)).isTrue();
    filter.recordRelease();
    assertThat(filter.acceptRunPress(1)).isTrue();
  }

  @Test
  void rejectsAutoRepeat() {
    assertThat(filter.acceptRunPress(0)).isTrue();
    assertThat(filter.acceptRunPress(REPEAT_INTERVAL_MILLIS - 1)).isFalse();
    assertThat(filter.acceptRunPress(REPEAT_INTERVAL_MILLIS + 1)).isFalse();
  }

  @Test
  void rejectsPressSoonAfterPressWithOtherFunction() {
    filter.recordOtherPress(0);
    filter.recordRelease();
    assertThat(filter.acceptRunPress(REPEAT_INTERVAL_MILLIS - 1)).isFalse();
  }

  @Test
  void acceptsPressAfterRepeatInterval() {
    filter.recordOtherPress(0);
    assertThat(filter.acceptRunPress(REPEAT_INTERVAL_MILLIS)).isTrue();
  }
}
