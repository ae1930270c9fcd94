package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.util.Base64;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsStartupTest {
  private static final String PASSWORD = "password";

  @TempDir Path directory;

  private record PemFiles(Path certificate, Path key) {}

  @ParameterizedTest
  @CsvSource({"RSA, RSA", "EC, EC", "RSA, EC", "EC, RSA"})
  void startsOnlyWithMatchingKey(String algorithm, String otherAlgorithm) throws Exception {
    PemFiles own = generatePemFiles("own", algorithm, "-1d");
    PemFiles other = generatePemFiles("other", otherAlgorithm, "-1d");

    assertThatThrownBy(() -> startServer(own.certificate(), other.key()).close())
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(own.certificate().toString(), other.key().toString());
    try (Server server = startServer(own.certificate(), own.key())) {
      assertThat(TestClient.httpGet(server, "/healthz").statusCode()).isEqualTo(200);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-30d", "+30d"})
  void rejectsCertificateOutsideItsValidityPeriod(String startDate) throws Exception {
    PemFiles files = generatePemFiles("own", "EC", startDate);

    assertThatThrownBy(() -> startServer(files.certificate(), files.key()).close())
        .isInstanceOf(IOException.class)
        .hasCauseInstanceOf(CertificateException.class)
        .hasMessageContaining(files.certificate().toString());
  }

  private Server startServer(Path certificate, Path key) throws IOException {
    var deployment =
        new ServerOptions.Deployment(
            false, false, null, "https://localhost", false, certificate, key);
    return Server.start(new ServerOptions("127.0.0.1", 0, directory.resolve("data"), deployment));
  }

  /** The certificate is self-signed, and valid for 10 days from {@code startDate}. */
  private PemFiles generatePemFiles(String name, String algorithm, String startDate)
      throws Exception {
    Path storeFile = directory.resolve(name + ".p12");
    ProcessBuilder keytool =
        new ProcessBuilder(
            "-J-XX:TieredStopAtLevel=1 -genkeypair -alias %s -keyalg %s -startdate %s -validity 10 -dname CN=localhost -storepass %s -keystore"
                .formatted(name, algorithm, startDate, PASSWORD)
                .split(" "));
    keytool.command().add(storeFile.toString());
    keytool
        .command()
        .addFirst(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    assertThat(keytool.start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(storeFile.toFile(), PASSWORD.toCharArray());
    return new PemFiles(
        writePem(name + ".crt", "CERTIFICATE", store.getCertificate(name).getEncoded()),
        writePem(
            name + ".key", "PRIVATE KEY", store.getKey(name, PASSWORD.toCharArray()).getEncoded()));
  }

  private Path writePem(String fileName, String label, byte[] der) throws IOException {
    return Files.writeString(
        directory.resolve(fileName),
        "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
            .formatted(label, Base64.getMimeEncoder().encodeToString(der)));
  }
}
