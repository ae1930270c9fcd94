package lifeboard.client.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import io.netty.handler.codec.http.DefaultHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.protocol.json.MessageCodec;
import org.jspecify.annotations.Nullable;

/**
 * Sends a player's HTTP requests to one server, each on its own thread. Cancelling a future aborts
 * its request. A response that does not follow the protocol fails with {@link
 * ErrorCode#DISCONNECTED}.
 */
final class ApiClient {
  private static final Duration READ_TIMEOUT = Duration.ofSeconds(60);
  private static final Duration NO_TIMEOUT = Duration.ofNanos(Long.MAX_VALUE);
  private static final int MAX_TEXT_BYTES = 32 << 20;
  private static final Executor REQUEST_EXECUTOR =
      Executors.newCachedThreadPool(new DefaultThreadFactory("http", true));

  interface BodyWriter {
    void writeTo(OutputStream body) throws IOException;
  }

  interface BodyReader<T> {
    /** Throws {@link ProtocolException} if {@code body} is not the expected response. */
    T readFrom(InputStream body) throws IOException;
  }

  private interface Exchange<T> {
    T run(CompletableFuture<?> result) throws IOException;
  }

  private final BoardAddress server;
  private final ClientMessage.Hello hello;

  ApiClient(BoardAddress server, ClientMessage.Hello hello) {
    this.server = server;
    this.hello = hello;
  }

  /**
   * Decodes a text body as {@code expectedType}.
   *
   * @throws ProtocolException if {@code decoder} rejects the text or returns another type
   */
  static <T> T decodeBody(
      InputStream body, Class<T> expectedType, Function<String, @Nullable Object> decoder)
      throws IOException {
    Object decoded;
    try {
      decoded = decoder.apply(readText(body));
    } catch (Refusal | JsonParseException | IllegalArgumentException e) {
      throw new ProtocolException("Invalid " + expectedType.getSimpleName() + ": " + e);
    }
    if (!expectedType.isInstance(decoded)) {
      throw new ProtocolException("Expected a " + expectedType.getSimpleName());
    }
    return expectedType.cast(decoded);
  }

  static String urlEncode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  /** Sends a request with no body, and decodes the JSON response as {@code type}. */
  <T extends Record> CompletableFuture<T> requestJson(String method, String path, Class<T> type) {
    return sendRequest(method, path, null, createJsonReader(type));
  }

  /**
   * Sends a request with no body, and expects the response {@code ok}. Many other servers send that
   * too, so the server must first identify itself by its response to {@code GET /boards}.
   */
  CompletableFuture<?> requestOk(String method, String path) {
    return runAsync(result -> {
      try {
        executeExchange("GET", "/boards", null, createJsonReader(BoardListResponse.class), result);
      } catch (Refusal refusal) {
        // Any other code was sent by a Lifeboard server, which may still accept the request.
        if (refusal.code() == ErrorCode.DISCONNECTED) {
          throw refusal;
        }
      }
      String response = executeExchange(method, path, null, ApiClient::readText, result);
      if (!response.equals("ok")) {
        throw new ProtocolException("Expected \"ok\"");
      }
      return response;
    });
  }

  /** Completes with the result of {@code responseReader}, or fails with a {@link Refusal}. */
  <T> CompletableFuture<T> sendRequest(
      String method, String path, @Nullable BodyWriter body, BodyReader<T> responseReader) {
    return runAsync(result -> executeExchange(method, path, body, responseReader, result));
  }

  private static <T extends Record> BodyReader<T> createJsonReader(Class<T> type) {
    return body -> decodeBody(body, type, text -> MessageCodec.fromJson(text, type));
  }

  private static String readText(InputStream body) throws IOException {
    return new String(body.readNBytes(MAX_TEXT_BYTES), UTF_8).strip();
  }

  private <T> CompletableFuture<T> runAsync(Exchange<T> exchange) {
    CompletableFuture<T> result = new CompletableFuture<>();
    REQUEST_EXECUTOR.execute(() -> {
      try {
        result.complete(exchange.run(result));
      } catch (IOException e) {
        result.completeExceptionally(
            new Refusal(
                ErrorCode.DISCONNECTED, ConnectionErrorMessages.describeFailure(e, server)));
      } catch (IllegalArgumentException e) {
        result.completeExceptionally(new Refusal(ErrorCode.INVALID_VALUE, e.getMessage()));
      } catch (RuntimeException | OutOfMemoryError e) {
        result.completeExceptionally(e);
      }
    });
    return result;
  }

  private <T> T executeExchange(
      String method,
      String path,
      @Nullable BodyWriter body,
      BodyReader<T> responseReader,
      CompletableFuture<?> result)
      throws IOException {
    // Replaying history has no upper time bound.
    Duration readTimeout = path.matches(".*[?&]at=.*") ? NO_TIMEOUT : READ_TIMEOUT;
    try (HttpConnection connection = new HttpConnection(server, readTimeout)) {
      var _ = result.whenComplete((_, _) -> connection.abort());
      try {
        OutputStream out = connection.writeRequest(createRequest(method, path, body != null));
        if (body != null) {
          body.writeTo(out);
        }
        // Not in a finally block: the server must not mistake a partial body for a complete one.
        out.close();
      } catch (HttpConnection.RequestAbortedException _) {
        // Reading the response reports the cause.
      }
      HttpResponse response = connection.readResponse();
      if (!response.status().equals(HttpResponseStatus.OK)) {
        throw readError(response, connection.openResponseBody()).toException();
      }
      return responseReader.readFrom(connection.openResponseBody());
    }
  }

  private HttpRequest createRequest(String method, String path, boolean hasBody) {
    HttpRequest request =
        new DefaultHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.valueOf(method), path);
    request
        .headers()
        .set(HttpHeaderNames.HOST, server.formatOrigin().replaceFirst("^https?://", ""))
        .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
        .set(LifeboardHeaders.ACCEPT_TREES, "true")
        .set(LifeboardHeaders.ACCEPT_COLOURS, "true")
        .set(LifeboardHeaders.PLAYER_NAME, urlEncode(hello.name()));
    if (hasBody) {
      HttpUtil.setTransferEncodingChunked(request, true);
    } else if (!method.equals("GET")) {
      HttpUtil.setContentLength(request, 0);
    }
    if (server.key() != null) {
      request.headers().set(HttpHeaderNames.AUTHORIZATION, "Bearer " + server.key());
    }
    if (hello.token() != null) {
      request.headers().set(LifeboardHeaders.TOKEN, hello.token());
    }
    if (hello.boardId() != null) {
      request.headers().set(LifeboardHeaders.BOARD_ID, hello.boardId());
    }
    return request;
  }

  private ErrorInfo readError(HttpResponse response, InputStream body) throws IOException {
    String codeName = response.headers().get(LifeboardHeaders.ERROR_CODE);
    ErrorCode code =
        Stream.of(ErrorCode.values())
            .filter(candidate -> candidate.getWireName().equals(codeName))
            .findAny()
            .orElse(null);
    return code != null
        ? new ErrorInfo(code, readText(body))
        : new ErrorInfo(
            ErrorCode.DISCONNECTED,
            "%s responded with HTTP status %d and no Lifeboard error code"
                .formatted(server.formatServer(), response.status().code()));
  }
}
