package lifeboard.desktop.presence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class ThrottlerTest {
  private final Queue<Runnable> delayedTasks = new ArrayDeque<>();
  private final List<Integer> sent = new ArrayList<>();
  private final Throttler<Integer> throttler = new Throttler<>(delayedTasks::add, sent::add);

  @Test
  void sendsFirstValueImmediatelyAndLatestAfterInterval() {
    List.of(1, 2, 3, 4).forEach(throttler::offer);
    assertThat(sent).containsExactly(1);
    delayedTasks.remove().run();
    assertThat(sent).containsExactly(1, 4);
  }

  @Test
  void schedulesNothingForUnchangedValue() {
    throttler.offer(1);
    delayedTasks.remove().run();
    throttler.offer(1);
    assertThat(sent).containsExactly(1);
    assertThat(delayedTasks).isEmpty();
  }
}
