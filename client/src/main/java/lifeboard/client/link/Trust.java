package lifeboard.client.link;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManagerFactory;
import lifeboard.engine.io.IoErrorMessages;

/**
 * Configures which server certificates this process trusts. The default is the JDK's trust store.
 */
public final class Trust {
  private Trust() {}

  /** Trusts only the certificates in {@code pemFile} and those signed by them, from now on. */
  public static void only(Path pemFile) throws IOException {
    try (InputStream in = Files.newInputStream(pemFile)) {
      KeyStore keyStore = KeyStore.getInstance(KeyStore.getDefaultType());
      keyStore.load(null, null);
      for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        keyStore.setCertificateEntry("" + keyStore.size(), certificate);
      }
      if (keyStore.size() == 0) {
        throw new CertificateException("it is empty");
      }
      TrustManagerFactory trustManagerFactory =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trustManagerFactory.init(keyStore);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trustManagerFactory.getTrustManagers(), null);
      SSLContext.setDefault(context);

    } catch (GeneralSecurityException e) {
      throw new IOException(pemFile + " is not a PEM file of certificates: " + e.getMessage(), e);
    } catch (IOException e) {
      throw new IOException("Cannot read " + pemFile + ": " + IoErrorMessages.formatReason(e), e);
    }
  }

  /** Returns a client engine that verifies the host name as well as the certificate. */
  static SSLEngine createSslEngine(BoardAddress server) throws GeneralSecurityException {
    SSLEngine engine =
        SSLContext.getDefault()
            .createSSLEngine(server.host().replaceAll("[\\[\\]]", ""), server.port());
    engine.setUseClientMode(true);
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    engine.setSSLParameters(parameters);
    return engine;
  }
}
