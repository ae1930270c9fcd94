package lifeboard.protocol;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.ResourceLimitException;
import org.jspecify.annotations.Nullable;

/**
 * Why a request is refused, as a value to store, pass or return. {@link Refusal} is its exception.
 *
 * @param message text for the user
 */
public record ErrorInfo(ErrorCode code, String message) {
  /** Implemented by an exception that clients should see as an error, rather than being a bug. */
  public interface Source {
    ErrorInfo getErrorInfo();
  }

  /**
   * Returns the error that {@code failure} represents, after unwrapping a future's exception.
   *
   * @throws IllegalStateException if {@code failure} is unexpected, which indicates a bug
   */
  public static ErrorInfo from(Throwable failure) {
    return switch (failure) {
      case Source source -> source.getErrorInfo();
      case OffBoardException _ -> of(ErrorCode.OFF_BOARD, failure.getMessage());
      case ResourceLimitException _ -> of(ErrorCode.OVER_BUDGET, failure.getMessage());
      case CompletionException _, ExecutionException _ -> from(requireNonNull(failure.getCause()));
      default -> throw new IllegalStateException(failure);
    };
  }

  /** Creates an error whose message is the name of {@code code} if {@code message} is null. */
  public static ErrorInfo of(ErrorCode code, @Nullable String message) {
    return new ErrorInfo(code, requireNonNullElse(message, code.name()));
  }

  public Refusal toException() {
    return new Refusal(code, message);
  }

  /** Returns the response to command {@code id}, or to a message without an ID if null. */
  public ServerMessage.ErrorMessage toErrorMessage(@Nullable Long id) {
    return new ServerMessage.ErrorMessage(id, code, message, null);
  }

  /** Returns the response that refuses the view in {@code slot}. */
  public ServerMessage.ErrorMessage toViewErrorMessage(int slot) {
    return new ServerMessage.ErrorMessage(null, code, message, slot);
  }
}
