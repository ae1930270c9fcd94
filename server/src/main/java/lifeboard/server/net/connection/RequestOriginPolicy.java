package lifeboard.server.net.connection;

import static java.util.Objects.requireNonNullElse;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lifeboard.server.auth.KeylessAccess;
import org.jspecify.annotations.Nullable;

/**
 * The checks that a listening socket applies to a request's Host, Origin and proxy headers, before
 * authentication.
 *
 * @param keylessAccess who needs no key
 * @param hostNames the lowercase names that a shared server accepts in Host, besides IP addresses
 *     and localhost
 * @param publicUrl the origin of the browser page, if it differs from the server's own
 * @param behindProxy whether to trust X-Forwarded-For
 */
public record RequestOriginPolicy(
    KeylessAccess keylessAccess,
    Set<String> hostNames,
    @Nullable String publicUrl,
    boolean behindProxy) {
  /** Returns whether other computers can connect, in which case every client needs a key. */
  public boolean isShared() {
    return keylessAccess == KeylessAccess.NOBODY;
  }

  /** {@code authority} is {@code HOST[:PORT]}. Performs no DNS lookup. */
  public static boolean isLoopback(String authority) {
    InetAddress literal = parseIpLiteral(authority);
    return literal != null ? literal.isLoopbackAddress() : parseHost(authority).equals("localhost");
  }

  /** Returns the IP address in {@code HOST[:PORT]}, or null if the host is a name. */
  public static @Nullable InetAddress parseIpLiteral(String authority) {
    return NetUtil.createInetAddressFromIpAddressString(parseHost(authority));
  }

  /** Returns why a request with these headers must be rejected, or null if it is allowed. */
  public @Nullable String findRejectionReason(HttpHeaders headers) {
    List<String> hosts = headers.getAll(HttpHeaderNames.HOST);
    if (hosts.size() != 1 || !isAllowedHost(hosts.get(0))) {
      // Prevents DNS rebinding: a web page can point its own name here, but cannot change Host.
      return isShared()
          ? "This server does not accept that host name. Use its IP address, or start it with --public-url"
          : "This server accepts only localhost or a loopback address as its host name";
    }
    if (!isShared()
        && headers.names().stream()
            .anyMatch(name -> name.matches("(?i)forwarded|x-forwarded-.*"))) {
      return "This server is local, and does not accept requests through a proxy";
    }
    return isCrossOrigin(headers, hosts.get(0))
        ? "This server does not accept cross-origin requests"
        : null;
  }

  /**
   * Returns the client's address. Only the last entry of X-Forwarded-For is written by the proxy;
   * the client controls the others.
   */
  public InetAddress resolveClientAddress(HttpHeaders headers, InetAddress peer) {
    String forwarded = behindProxy ? String.join(",", headers.getAll("X-Forwarded-For")) : "";
    return requireNonNullElse(
        NetUtil.createInetAddressFromIpAddressString(
            forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()),
        peer);
  }

  private boolean isAllowedHost(String authority) {
    return isLoopback(authority)
        || (isShared()
            && (parseIpLiteral(authority) != null || hostNames.contains(parseHost(authority))));
  }

  private boolean isCrossOrigin(HttpHeaders headers, String authority) {
    // A browser sends no Origin for an image or a script, but does send these headers.
    boolean isCrossSiteSubresource =
        headers.get("Sec-Fetch-Site", "").endsWith("-site")
            && !headers.contains("Sec-Fetch-Dest", "document", true);
    return isCrossSiteSubresource
        || !headers.getAll(HttpHeaderNames.ORIGIN).stream()
            .allMatch(origin ->
                origin.equalsIgnoreCase(publicUrl)
                    || origin.replaceFirst("(?i)^https?://", "").equalsIgnoreCase(authority));
  }

  private static String parseHost(String authority) {
    return authority.replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT);
  }
}
