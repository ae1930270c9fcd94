package lifeboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Halts a server's process after an {@link OutOfMemoryError} or an uncaught exception, so that it
 * is restarted instead of staying up unresponsive. Acknowledged commands are already on disk.
 *
 * <p>The path to the halt must work on a full heap. It allocates only inside a {@code try} block,
 * and {@link #install} resolves the classes that it uses, since resolving a class allocates too.
 */
final class FatalErrorHandler {
  /** The status that {@code -XX:+ExitOnOutOfMemoryError} gives. */
  static final int EXIT_STATUS = 3;

  private static final int MAX_CAUSE_DEPTH = 16;
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final FileOutputStream STANDARD_ERROR = new FileOutputStream(FileDescriptor.err);
  private static final byte[] OUT_OF_MEMORY_MESSAGE =
      "The server is exiting after an OutOfMemoryError. Give it a larger heap with -Xmx.\n"
          .getBytes(UTF_8);
  private static final byte[] UNCAUGHT_EXCEPTION_MESSAGE =
      "The server is exiting after an uncaught exception.\n".getBytes(UTF_8);

  private static volatile boolean isInstalled;

  private FatalErrorHandler() {}

  /** Applies to every thread of the process from now on. */
  static void install() {
    var _ = isOutOfMemory(new OutOfMemoryError());
    // Initializes java.lang.Shutdown, which Runtime.halt needs.
    var _ = RUNTIME.removeShutdownHook(Thread.currentThread());
    Thread.setDefaultUncaughtExceptionHandler((_, failure) -> haltProcess(failure));
    isInstalled = true;
  }

  /** Halts if this class is installed and an {@link OutOfMemoryError} caused {@code failure}. */
  static void haltIfOutOfMemory(@Nullable Throwable failure) {
    if (isInstalled && failure != null && isOutOfMemory(failure)) {
      haltProcess(failure);
    }
  }

  private static boolean isOutOfMemory(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < MAX_CAUSE_DEPTH; depth++) {
      if (cause instanceof OutOfMemoryError) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }

  private static void haltProcess(Throwable failure) {
    try {
      STANDARD_ERROR.write(
          isOutOfMemory(failure) ? OUT_OF_MEMORY_MESSAGE : UNCAUGHT_EXCEPTION_MESSAGE);
      failure.printStackTrace();
    } catch (IOException _) {
      // Standard error is closed or full, and the exit status still reports the failure.
    } finally {
      RUNTIME.halt(EXIT_STATUS);
    }
  }
}
