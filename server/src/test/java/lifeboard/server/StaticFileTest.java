package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpHeaders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the browser page's files, on a server that requires a key for everything else. */
class StaticFileTest extends ServerTestBase {
  private static final Path PAGE_DIRECTORY = Path.of("src/main/resources/lifeboard/server/page");

  @Override
  ServerOptions createOptions() {
    return createSharedOptions(dataDirectory);
  }

  @Test
  void servesEveryFileUnchanged() throws IOException {
    List<Path> files;
    try (Stream<Path> listed = Files.list(PAGE_DIRECTORY)) {
      files = listed.toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertThat(TestClient.httpGet(server, "/page/" + file.getFileName()).body())
          .isEqualTo(Files.readString(file));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/, text/html",
    "/b/lesson, text/html",
    "/page/main.js, text/javascript",
    "/page/style.css, text/css",
    "/page/icon.svg, image/svg+xml"
  })
  void sendsContentTypeAndSecurityHeaders(String path, String expectedType) {
    HttpHeaders headers = TestClient.httpGet(server, path).headers();
    assertThat(headers.firstValue("Content-Type").orElseThrow()).startsWith(expectedType);
    assertThat(headers.firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe", "*");
    assertThat(headers.firstValue("Referrer-Policy")).hasValue("no-referrer");
    assertThat(headers.firstValue("X-Content-Type-Options")).hasValue("nosniff");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "nothing.js",
        "../storage/sqlite/format-1.sql",
        "..%2fstorage%2fsqlite%2fformat-1.sql"
      })
  void respondsWith404ForOtherResource(String name) {
    assertThat(TestClient.httpGet(server, "/page/" + name).statusCode()).isEqualTo(404);
  }
}
