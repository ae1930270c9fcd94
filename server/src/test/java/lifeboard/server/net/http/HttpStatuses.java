package lifeboard.server.net.http;

import lifeboard.protocol.ErrorCode;

/** Gives tests in other packages the HTTP status of an error code. */
public final class HttpStatuses {
  private HttpStatuses() {}

  public static int getStatus(ErrorCode code) {
    return HttpResponder.toStatus(code).code();
  }
}
