package lifeboard.server.net.http;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves the files of the browser page. They need no key: a link has its key in the URL fragment,
 * which the browser does not send.
 */
final class StaticFileHandler {
  static final String INDEX_FILE = "index.html";

  /** The last directive makes the browser refuse to parse any string as markup. */
  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private static final Map<String, String> CONTENT_TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  /** It has no separator, so a request cannot name a resource outside the page's directory. */
  private static final Pattern FILE_NAME = Pattern.compile("[a-z-]+\\.(html|css|js|svg)");

  /** The files that have been requested, and exist. */
  private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

  private StaticFileHandler() {}

  static boolean hasFile(String name) {
    return findContent(name) != null;
  }

  static void serveFile(HttpResponder responder, String name) {
    byte[] content = requireNonNull(findContent(name), name);
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1, HttpResponseStatus.OK, Unpooled.wrappedBuffer(content));
    HttpResponder.setDefaultHeaders(response)
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, CONTENT_TYPES.get(name.substring(name.indexOf('.') + 1)))
        .set(HttpHeaderNames.CONTENT_LENGTH, content.length)
        .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)
        .set("referrer-policy", "no-referrer");
    responder.sendResponse(response);
  }

  private static byte @Nullable [] findContent(String name) {
    return FILE_NAME.matcher(name).matches()
        ? FILES.computeIfAbsent(name, StaticFileHandler::readResource)
        : null;
  }

  private static byte @Nullable [] readResource(String name) {
    try (InputStream in =
        StaticFileHandler.class.getResourceAsStream("/lifeboard/server/page/" + name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
