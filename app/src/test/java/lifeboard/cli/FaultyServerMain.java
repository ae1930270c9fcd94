package lifeboard.cli;

import io.netty.util.concurrent.DefaultEventExecutor;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs {@link Main} with an extra thread that causes the fault named on standard input. */
final class FaultyServerMain {
  enum Fault {
    UNCAUGHT_EXCEPTION,
    FULL_HEAP,
    FULL_HEAP_CAUGHT_BY_NETTY,
    OUT_OF_MEMORY_LOGGED_AS_A_CAUSE
  }

  /** Keeps the heap full after the error, so that handling it cannot allocate. */
  private static Object[] retained = {};

  private FaultyServerMain() {}

  public static void main(String[] args) {
    new Thread(() -> causeFault(Fault.valueOf(IO.readln()))).start();
    Main.main(args);
  }

  private static void causeFault(Fault fault) {
    switch (fault) {
      case UNCAUGHT_EXCEPTION -> throw new IllegalStateException("A bug");
      case FULL_HEAP -> fillHeap();
      case FULL_HEAP_CAUGHT_BY_NETTY ->
          new DefaultEventExecutor().execute(FaultyServerMain::fillHeap);
      case OUT_OF_MEMORY_LOGGED_AS_A_CAUSE -> {
        Logger logger = LoggerFactory.getLogger(FaultyServerMain.class);
        var _ =
            CompletableFuture.supplyAsync(() -> new long[1 << 28])
                .whenComplete((_, failure) -> logger.warn("A request failed", failure));
      }
    }
  }

  private static void fillHeap() {
    while (true) {
      retained = new Object[] {retained};
    }
  }
}
