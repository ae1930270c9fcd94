package lifeboard.server.net.http;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;
import static io.netty.handler.codec.http.HttpResponseStatus.EXPECTATION_FAILED;
import static io.netty.handler.codec.http.HttpResponseStatus.NOT_IMPLEMENTED;
import static io.netty.handler.codec.http.HttpResponseStatus.UNSUPPORTED_MEDIA_TYPE;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import java.util.List;

/** Rejects requests whose headers ask for semantics that the server does not implement. */
final class RequestValidator {
  /** Ignoring one of these would perform a different request than the client sent. */
  private static final List<String> UNSUPPORTED_HEADERS =
      List.of("Content-Range", "If-Match", "If-Unmodified-Since", "X-HTTP-Method-Override");

  /** For GET and HEAD, a complete 200 response is a correct answer to each of these. */
  private static final List<String> READ_ONLY_HEADERS =
      List.of("Range", "If-Range", "If-None-Match", "If-Modified-Since");

  private RequestValidator() {}

  /**
   * Throws {@link HttpException} for an invalid request. The headers do not show whether a chunked
   * body is empty, so the caller checks that.
   */
  static void validateRequest(HttpRequest request, boolean acceptsBody) {
    HttpHeaders headers = request.headers();
    rejectHeaders(request, UNSUPPORTED_HEADERS);
    if (!List.of(HttpMethod.GET, HttpMethod.HEAD).contains(request.method())) {
      rejectHeaders(request, READ_ONLY_HEADERS);
    }
    requireValue(headers, "Transfer-Encoding", "chunked", NOT_IMPLEMENTED, "chunked");
    requireValue(headers, "Expect", "100-continue", EXPECTATION_FAILED, "100-continue");
    if (acceptsBody) {
      // The pattern reader recognizes gzip by its magic number.
      requireValue(
          headers, "Content-Encoding", "identity|(x-)?gzip", UNSUPPORTED_MEDIA_TYPE, "gzip");
      requireValue(
          headers,
          "Content-Type",
          "(?!multipart/).*",
          UNSUPPORTED_MEDIA_TYPE,
          "that of the pattern file itself, as sent by curl -T or --data-binary");
    } else if (HttpUtil.getContentLength(request, 0L) > 0
        || (HttpUtil.isTransferEncodingChunked(request)
            && HttpUtil.is100ContinueExpected(request))) {
      throw createUnexpectedBodyError();
    }
  }

  static HttpException createUnexpectedBodyError() {
    return new HttpException(
        BAD_REQUEST,
        "This request takes no body. To upload a pattern, send it to /boards/BOARD.rle");
  }

  private static void rejectHeaders(HttpRequest request, List<String> names) {
    for (String name : names) {
      if (request.headers().contains(name)) {
        throw new HttpException(
            BAD_REQUEST, "The " + name + " header is not supported for " + request.method());
      }
    }
  }

  private static void requireValue(
      HttpHeaders headers, String name, String regex, HttpResponseStatus status, String expected) {
    String value = String.join(", ", headers.getAll(name));
    if (!value.isEmpty() && !value.matches("(?i)" + regex)) {
      throw new HttpException(status, name + " must be " + expected + ", but was " + value);
    }
  }
}
