package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Set;
import java.util.stream.Stream;
import lifeboard.server.auth.KeylessAccess;
import lifeboard.server.net.connection.RequestOriginPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointConfigTest {
  private static final InetAddress PROXY = InetAddress.getLoopbackAddress();

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1, , , false",
    "::1, , , false",
    "0.0.0.0, 127.0.0.1:3323, , false",
    "0.0.0.0, [::1]:3323, , false",
    "0.0.0.0, , , true",
    "0.0.0.0, 3323, , true",
    "0.0.0.0, '', , true",
    "0.0.0.0, 0.0.0.0:3323, , true",
    "127.0.0.1, 192.0.2.1:3323, , true",
    "127.0.0.1, , https://life.example, true",
    "0.0.0.0, 127.0.0.1:3323, https://life.example, true"
  })
  void isSharedUnlessReachableOnlyByLoopback(
      String listen, String published, String url, boolean expectedShared) throws IOException {
    assertThat(createContainerConfig(listen, published, url).originPolicy.isShared())
        .isEqualTo(expectedShared);
  }

  @ParameterizedTest
  @CsvSource({
    ", , ",
    "0.0.0.0:80, , ",
    "192.0.2.1:4000, , http://192.0.2.1:4000",
    "192.0.2.1:4000, HTTPS://Life.example:443/, https://life.example"
  })
  void omitsContainerAddressFromPublicUrls(String published, String url, String expectedUrl)
      throws IOException {
    assertThat(createContainerConfig("0.0.0.0", published, url).listPublicUrls(3323))
        .isEqualTo(Stream.ofNullable(expectedUrl).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"life.example", "ftp://life.example", "https://life.example/life", "https://a b"})
  void rejectsInvalidPublicUrl(String url) {
    assertThatThrownBy(() -> createContainerConfig("0.0.0.0", null, url))
        .isExactlyInstanceOf(IOException.class)
        .hasMessageContainingAll("--public-url", url);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
Host: life.example;Origin: https://life.example | true
Host: 192.0.2.1:3323;Origin: http://192.0.2.1:3323 | true
Host: life.example;Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: document | true
Host: life.example;Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: image | false
Host: life.example;Origin: https://other.example | false
Host: life.example;Origin: null | false
Host: rebound.example;Origin: http://rebound.example | false
Host: life.example.rebound.example | false
""")
  void sharedServerRejectsForeignOriginOrHost(String headers, boolean expectedAllowed)
      throws IOException {
    assertThat(
            createContainerConfig("0.0.0.0", null, "https://life.example")
                    .originPolicy
                    .findRejectionReason(parseHeaders(headers))
                == null)
        .isEqualTo(expectedAllowed);
  }

  @Test
  void usesLastForwardedAddressOnlyBehindProxy() {
    HttpHeaders headers = parseHeaders("X-Forwarded-For: 192.0.2.66, 192.0.2.7");

    assertThat(
            new RequestOriginPolicy(KeylessAccess.NOBODY, Set.of(), null, true)
                .resolveClientAddress(headers, PROXY)
                .getHostAddress())
        .isEqualTo("192.0.2.7");
    assertThat(
            new RequestOriginPolicy(KeylessAccess.NOBODY, Set.of(), null, false)
                .resolveClientAddress(headers, PROXY))
        .isEqualTo(PROXY);
  }

  private static EndpointConfig createContainerConfig(String listen, String published, String url)
      throws IOException {
    return new EndpointConfig(
        listen, new ServerOptions.Deployment(false, true, published, url, false, null, null));
  }

  private static HttpHeaders parseHeaders(String lines) {
    HttpHeaders headers = new DefaultHttpHeaders();
    Stream.of(lines.split(";", -1))
        .map(line -> line.split(": ", 2))
        .forEach(line -> headers.add(line[0], line[1]));
    return headers;
  }

  @Test
  void ignoresPublishedAddressOutsideContainer() throws IOException {
    assertThat(
            new EndpointConfig(
                    "0.0.0.0",
                    new ServerOptions.Deployment(
                        false, false, "127.0.0.1:3323", null, false, null, null))
                .originPolicy.isShared())
        .isTrue();
  }

  @Test
  void omitsInviteKeyFromPublicUrlError() {
    assertThatThrownBy(
            () -> createContainerConfig("0.0.0.0", null, "https://life.example/#ABCD-EFGH-JKMN"))
        .isExactlyInstanceOf(IOException.class)
        .hasMessageContaining("https://life.example/#")
        .hasMessageNotContaining("ABCD");
  }
}
