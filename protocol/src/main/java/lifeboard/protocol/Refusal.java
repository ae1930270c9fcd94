package lifeboard.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Thrown when a request is refused. {@link #code} is for programs and the message is for the user.
 * It is an expected outcome, so it has no stack trace. To store or return an error, use {@link
 * ErrorInfo}.
 */
public final class Refusal extends RuntimeException implements ErrorInfo.Source {
  private final ErrorInfo errorInfo;

  public Refusal(ErrorCode code, @Nullable String message) {
    super(null, null, false, false);
    errorInfo = ErrorInfo.of(code, message);
  }

  public ErrorCode code() {
    return errorInfo.code();
  }

  @Override
  public String getMessage() {
    return errorInfo.message();
  }

  @Override
  public ErrorInfo getErrorInfo() {
    return errorInfo;
  }
}
