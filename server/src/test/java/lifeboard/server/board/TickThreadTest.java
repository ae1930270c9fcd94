package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CompletableFuture;
import lifeboard.server.scheduling.SimulatedScheduler;
import org.junit.jupiter.api.Test;

class TickThreadTest {
  @Test
  void assertCurrentThreadFailsOnlyOutsideTickThread() {
    assumeTrue(TickThread.class.desiredAssertionStatus());
    SimulatedScheduler scheduler = new SimulatedScheduler();
    TickThread tickThread = new TickThread(scheduler, "main");

    var check = CompletableFuture.runAsync(tickThread::assertCurrentThread, tickThread);
    scheduler.runForSeconds(0.1);

    assertThat(check).isCompleted();
    assertThatThrownBy(tickThread::assertCurrentThread).isInstanceOf(AssertionError.class);
  }
}
