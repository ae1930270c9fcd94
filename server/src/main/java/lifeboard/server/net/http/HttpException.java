package lifeboard.server.net.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import lifeboard.protocol.ErrorCode;
import org.jspecify.annotations.Nullable;

/** Rejects a request at the HTTP level, with a status that no {@link ErrorCode} maps to. */
final class HttpException extends RuntimeException {
  private final HttpResponseStatus status;
  private final @Nullable String allowedMethods;

  HttpException(HttpResponseStatus status, String message) {
    this(status, message, null);
  }

  /** {@code allowedMethods} is the value of the response's Allow header, if it needs one. */
  HttpException(HttpResponseStatus status, String message, @Nullable String allowedMethods) {
    super(message, null, false, false);
    this.status = status;
    this.allowedMethods = allowedMethods;
  }

  HttpResponseStatus getStatus() {
    return status;
  }

  @Nullable String getAllowedMethods() {
    return allowedMethods;
  }
}
