package lifeboard.server;

import static java.util.Objects.requireNonNullElse;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.server.auth.KeylessAccess;
import lifeboard.server.auth.LoopbackOsAccount;
import lifeboard.server.net.TlsConfig;
import lifeboard.server.net.connection.RequestOriginPolicy;
import org.jspecify.annotations.Nullable;

/** Derives from a server's options its bind address, who may connect, and its public URLs. */
final class EndpointConfig {

  final InetAddress bindAddress;
  final RequestOriginPolicy originPolicy;
  final @Nullable TlsConfig tls;

  private final ServerOptions.Deployment deployment;
  private final @Nullable String publishedAddress;

  /**
   * @throws IOException with a message that can be shown to the user
   */
  EndpointConfig(String listen, ServerOptions.Deployment deployment) throws IOException {
    this.deployment = deployment;
    // Outside a container the variable is stale, and must not make a reachable server keyless.
    publishedAddress = deployment.inContainer() ? deployment.publishedAddress() : null;
    try {
      this.bindAddress = InetAddress.getByName(listen);
    } catch (UnknownHostException e) {
      throw new IOException("Cannot listen on " + listen + ": unknown host or address", e);
    }
    if ((deployment.certificateFile() == null) != (deployment.keyFile() == null)) {
      throw new IOException("TLS requires both --tls-cert and --tls-key.");
    }
    if (deployment.behindProxy() && deployment.publicUrl() == null) {
      throw new IOException("--behind-proxy requires --public-url, set to the proxy's URL.");
    }
    tls =
        deployment.certificateFile() == null || deployment.keyFile() == null
            ? null
            : new TlsConfig(deployment.certificateFile(), deployment.keyFile());
    URI url = deployment.publicUrl() == null ? null : parseOrigin(deployment.publicUrl());
    // In a container, the published address determines who can connect, not the bind address.
    boolean isLocalOnly =
        url == null
            && (publishedAddress == null
                ? this.bindAddress.isLoopbackAddress()
                : RequestOriginPolicy.isLoopback(publishedAddress));
    originPolicy =
        isLocalOnly
            ? new RequestOriginPolicy(chooseKeylessAccess(deployment), Set.of(), null, false)
            : new RequestOriginPolicy(
                KeylessAccess.NOBODY,
                collectHostNames(listen, url),
                url == null ? null : url.toString(),
                deployment.behindProxy());
  }

  /**
   * Returns the URLs at which others can connect, most likely first. May be empty in a container.
   */
  List<String> listPublicUrls(int port) {
    String scheme = tls == null ? "http://" : "https://";
    if (originPolicy.publicUrl() != null) {
      return List.of(originPolicy.publicUrl());
    }
    if (publishedAddress != null) {
      InetAddress publishedIp = RequestOriginPolicy.parseIpLiteral(publishedAddress);
      return publishedIp == null || publishedIp.isAnyLocalAddress()
          ? List.of()
          : List.of(scheme + publishedAddress);
    }
    Stream<InetAddress> localAddresses =
        deployment.inContainer()
            ? Stream.of()
            : bindAddress.isAnyLocalAddress()
                ? LocalAddressFinder.findAddresses()
                : Stream.of(bindAddress);
    return localAddresses
        .map(address ->
            scheme + NetUtil.toSocketAddressString(NetUtil.toAddressString(address), port))
        .toList();
  }

  /** Returns the {@code ADDRESS:PORT} to which a process on this computer connects. */
  String formatLocalAddress(int port) {
    return NetUtil.toSocketAddressString(
        bindAddress.isAnyLocalAddress() ? "127.0.0.1" : NetUtil.toAddressString(bindAddress), port);
  }

  private static KeylessAccess chooseKeylessAccess(ServerOptions.Deployment deployment) {
    // A window's owner can always use the key. A container's peers are outside its namespace.
    return deployment.ownedByWindow()
            || (!deployment.inContainer() && LoopbackOsAccount.isSupported())
        ? KeylessAccess.OWNER
        : KeylessAccess.ANYONE;
  }

  private static URI parseOrigin(String text) throws IOException {
    Matcher matcher =
        java.util.regex.Pattern.compile("(?:(http://[^/]+?)(?::80)?|(https://[^/]+?)(?::443)?)/?")
            .matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!matcher.matches()
        || !matcher.group().matches("https?://([a-z0-9.-]+|\\[[0-9a-f:.]+])(:\\d{1,5})?/?")) {
      throw new IOException(
          "--public-url must be a URL with no path, such as https://life.example or http://192.0.2.7:3323, but was "
              + text.replaceFirst("#.*", "#..."));
    }
    return URI.create(requireNonNullElse(matcher.group(1), matcher.group(2)));
  }

  /**
   * Returns only names that the operator chose, since any other could be used for DNS rebinding.
   */
  private static Set<String> collectHostNames(String listen, @Nullable URI publicUrl) {
    Stream<String> configuredNames =
        Stream.of(
            listen, publicUrl == null ? listen : requireNonNullElse(publicUrl.getHost(), listen));
    return Stream.concat(configuredNames, findLocalHostNames())
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  private static Stream<String> findLocalHostNames() {
    try {
      String name = InetAddress.getLocalHost().getHostName();
      return Stream.of(name, name + ".local");
    } catch (UnknownHostException _) {
      return Stream.of();
    }
  }
}
