package lifeboard.server.net.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpChunkedInput;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.stream.ChunkedInput;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.RemotePeer;

/**
 * Sends the response to a connection's single HTTP request, and then closes the connection. Any
 * thread may call it, unless noted.
 */
final class HttpResponder {
  /** Many HTTP clients read the response only after they have sent the whole request body. */
  private static final int MAX_DRAIN_SECONDS = 600;

  private final RemotePeer peer;
  private final HttpPipeline pipeline;

  HttpResponder(RemotePeer peer, HttpPipeline pipeline) {
    this.peer = peer;
    this.pipeline = pipeline;
  }

  static HttpResponseStatus toStatus(ErrorCode code) {
    return switch (code) {
      case NO_BOARD, FORGOTTEN -> HttpResponseStatus.NOT_FOUND;
      case NO_KEY, WRONG_KEY -> HttpResponseStatus.UNAUTHORIZED;
      case OTHER_BOARD, REMOVED, FORBIDDEN, LOCKED, FOREIGN -> HttpResponseStatus.FORBIDDEN;
      case OVER_ALLOWANCE -> HttpResponseStatus.TOO_MANY_REQUESTS;
      case NAME_TAKEN -> HttpResponseStatus.CONFLICT;
      case TOO_LARGE, OVER_BUDGET -> HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE;
      case BUSY, STORAGE, FULL -> HttpResponseStatus.SERVICE_UNAVAILABLE;
      case MALFORMED,
          UNKNOWN_TYPE,
          INVALID_VALUE,
          OUT_OF_ORDER,
          WRONG_PROTOCOL,
          OFF_BOARD,
          WOULD_CUT,
          EXPIRED,
          MOVED_ON,
          NOTHING_TO_UNDO,
          REPLACED,
          TOO_FAST,
          DISCONNECTED ->
          HttpResponseStatus.BAD_REQUEST;
    };
  }

  static <R extends HttpResponse> R setDefaultHeaders(R response) {
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, "text/plain; charset=utf-8")
        .set("x-content-type-options", "nosniff")
        .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
        .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
    return response;
  }

  void sendResponse(FullHttpResponse response) {
    sendLastMessage(response);
  }

  void sendText(HttpResponseStatus status, String text) {
    sendResponse(createTextResponse(status, text));
  }

  void sendJson(String json) {
    sendContent(HttpHeaderValues.APPLICATION_JSON, json);
  }

  void sendContent(CharSequence contentType, String body) {
    FullHttpResponse response = createTextResponse(HttpResponseStatus.OK, body.stripTrailing());
    response.headers().set(HttpHeaderNames.CONTENT_TYPE, contentType);
    sendResponse(response);
  }

  /** Also counts the error in the metrics, and logs it if it denies access. */
  void sendError(ErrorInfo error) {
    peer.recordError(error.code());
    peer.logRejection(error);
    sendUnrecordedError(error);
  }

  /** For a status report that is polled, such as the health check, and that rejects nothing. */
  void sendUnrecordedError(ErrorInfo error) {
    FullHttpResponse response = createErrorResponse(toStatus(error.code()), error);
    if (response.status().equals(HttpResponseStatus.UNAUTHORIZED)) {
      response.headers().set(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer");
    }
    sendResponse(response);
  }

  void sendHttpError(HttpException exception) {
    ErrorInfo error = ErrorInfo.of(ErrorCode.INVALID_VALUE, exception.getMessage());
    peer.recordError(error.code());
    FullHttpResponse response = createErrorResponse(exception.getStatus(), error);
    if (exception.getAllowedMethods() != null) {
      response.headers().set(HttpHeaderNames.ALLOW, exception.getAllowedMethods());
    }
    sendResponse(response);
  }

  /** Responds to a HEAD request with the headers of a streamed response. */
  void sendHeaders(HttpResponse headers) {
    var _ = peer.getChannel().write(headers);
    sendLastMessage(LastHttpContent.EMPTY_LAST_CONTENT);
  }

  /** Reads {@code body} no faster than the client receives it. Must be called on the event loop. */
  void sendStream(HttpResponse headers, ChunkedInput<ByteBuf> body) {
    pipeline.enableChunkedWrites();
    var _ = peer.getChannel().write(headers);
    peer.getChannel()
        .writeAndFlush(new HttpChunkedInput(body))
        .addListener(ChannelFutureListener.CLOSE);
  }

  /** Keeps the connection open, discarding its input, for as long as the client is sending. */
  private void sendLastMessage(LastHttpContent message) {
    peer.getAutoRead().startDraining();
    Channels.writeAndHalfClose(
        peer.getChannel(),
        message,
        () -> {
          var _ = Channels.closeAfter(peer.getChannel(), MAX_DRAIN_SECONDS);
          pipeline.closeWhenInputIsIdle();
        });
  }

  private static FullHttpResponse createErrorResponse(HttpResponseStatus status, ErrorInfo error) {
    FullHttpResponse response = createTextResponse(status, error.message());
    response.headers().set(LifeboardHeaders.ERROR_CODE, error.code().getWireName());
    return response;
  }

  private static FullHttpResponse createTextResponse(HttpResponseStatus status, String text) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1, status, Unpooled.copiedBuffer(text + "\n", UTF_8));
    HttpUtil.setContentLength(setDefaultHeaders(response), response.content().readableBytes());
    return response;
  }
}
