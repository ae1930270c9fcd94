package lifeboard.server.net;

import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import javax.net.ssl.SSLException;

/** The PEM files of a TLS certificate chain and its private key. */
public record TlsConfig(Path certificateFile, Path keyFile) {
  /**
   * @throws IOException with a message that can be shown to the user
   */
  SslContext createSslContext() throws IOException {
    for (Path file : List.of(certificateFile, keyFile)) {
      if (!Files.isReadable(file)) {
        throw new IOException(
            "Cannot use " + file + " for TLS: it does not exist or is not readable.");
      }
    }
    SslContext context = loadContext();
    checkValidity(performHandshake(context));
    return context;
  }

  private SslContext loadContext() throws IOException {
    try {
      return SslContextBuilder.forServer(certificateFile.toFile(), keyFile.toFile()).build();
    } catch (IllegalArgumentException | SSLException e) {
      throw new IOException(
          "Cannot use %s and %s for TLS (%s). Both must be PEM files, and the key must begin with BEGIN PRIVATE KEY; `openssl pkey -in OLD -out NEW` converts it."
              .formatted(certificateFile, keyFile, e.getMessage()),
          e);
    }
  }

  /**
   * Connects to {@code context} in memory, and returns the certificate that it presents. A client
   * verifies the server's signature even if it trusts every certificate, so this checks the key,
   * whatever its algorithm.
   */
  private X509Certificate performHandshake(SslContext context) throws IOException {
    SslHandler clientHandler =
        SslContextBuilder.forClient()
            .trustManager(InsecureTrustManagerFactory.INSTANCE)
            .endpointIdentificationAlgorithm(null)
            .build()
            .newHandler(ByteBufAllocator.DEFAULT);
    EmbeddedChannel client = new EmbeddedChannel(clientHandler);
    EmbeddedChannel server = new EmbeddedChannel(context.newHandler(ByteBufAllocator.DEFAULT));
    try {
      while (!client.outboundMessages().isEmpty()) {
        transferRecords(client, server);
        transferRecords(server, client);
      }
      return (X509Certificate) clientHandler.engine().getSession().getPeerCertificates()[0];
    } catch (DecoderException | SSLException e) {
      throw new IOException(
          "The TLS key %s does not match the first certificate in %s (%s)."
              .formatted(keyFile, certificateFile, e.getMessage()),
          e);
    } finally {
      client.finishAndReleaseAll();
      server.finishAndReleaseAll();
    }
  }

  private static void transferRecords(EmbeddedChannel sender, EmbeddedChannel receiver) {
    for (Object records; (records = sender.readOutbound()) != null; ) {
      receiver.writeInbound(records);
    }
  }

  private void checkValidity(X509Certificate certificate) throws IOException {
    try {
      certificate.checkValidity();
    } catch (CertificateException e) {
      throw new IOException(
          "The TLS certificate in %s is valid from %s to %s, but the time is %s. Renew it, or correct the clock."
              .formatted(
                  certificateFile,
                  certificate.getNotBefore().toInstant(),
                  certificate.getNotAfter().toInstant(),
                  Instant.now().truncatedTo(ChronoUnit.SECONDS)),
          e);
    }
  }
}
