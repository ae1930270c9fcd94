package lifeboard.cli;

import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.simple.SimpleLogger;
import org.slf4j.simple.SimpleLoggerFactory;
import org.slf4j.simple.SimpleServiceProvider;

/**
 * SLF4J's simple logger, which also passes each logged exception to {@link FatalErrorHandler}.
 * Netty catches and logs every {@link OutOfMemoryError}, so no uncaught exception handler sees
 * those, and a jar cannot set {@code -XX:+ExitOnOutOfMemoryError} for itself.
 */
public final class FatalErrorLogProvider extends SimpleServiceProvider {
  private final ILoggerFactory loggerFactory =
      new SimpleLoggerFactory() {
        @Override
        protected Logger createLogger(String name) {
          return new CheckingLogger(name);
        }
      };

  /** Takes effect only if no logger has been created yet. */
  static void selectAsProvider() {
    System.setProperty("slf4j.provider", FatalErrorLogProvider.class.getName());
    // Otherwise SLF4J announces the provider on standard error.
    System.setProperty("slf4j.internal.verbosity", "WARN");
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return loggerFactory;
  }

  private static final class CheckingLogger extends SimpleLogger {
    CheckingLogger(String name) {
      super(name);
    }

    @Override
    protected void handleNormalizedLoggingCall(
        Level level,
        @Nullable Marker marker,
        String messagePattern,
        Object @Nullable [] arguments,
        @Nullable Throwable failure) {
      FatalErrorHandler.haltIfOutOfMemory(failure);
      try {
        super.handleNormalizedLoggingCall(level, marker, messagePattern, arguments, failure);
      } catch (OutOfMemoryError e) {
        FatalErrorHandler.haltIfOutOfMemory(e);
        throw e;
      }
    }
  }
}
