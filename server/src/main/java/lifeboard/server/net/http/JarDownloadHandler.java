package lifeboard.server.net.http;

import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.stream.ChunkedNioFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Serves the jar that the server runs from, which is also the client. */
final class JarDownloadHandler {
  private static final int CHUNK_BYTES = 64 << 10;

  /** Stays open, so that the running version is still served after an upgrade replaces the file. */
  private static final @Nullable FileChannel JAR = openJar();

  private JarDownloadHandler() {}

  static void sendJar(HttpResponder responder, HttpMethod method) {
    if (JAR == null) {
      responder.sendText(
          HttpResponseStatus.NOT_FOUND,
          "This server was not started from lifeboard.jar, so it cannot serve that file");
      return;
    }
    SharedFileChunks chunks;
    try {
      chunks = new SharedFileChunks(JAR);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    HttpResponse response =
        HttpResponder.setDefaultHeaders(
            new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK));
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, "application/java-archive")
        .set(HttpHeaderNames.CONTENT_DISPOSITION, "attachment; filename=lifeboard.jar")
        .set(HttpHeaderNames.CONTENT_LENGTH, chunks.length());
    if (method.equals(HttpMethod.HEAD)) {
      responder.sendHeaders(response);
    } else {
      responder.sendStream(response, chunks);
    }
  }

  /** Returns null if this class was loaded from a directory, or from a jar with no main class. */
  private static @Nullable FileChannel openJar() {
    try {
      Path file =
          Path.of(
              JarDownloadHandler.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (JarFile jar = new JarFile(file.toFile())) {
        Manifest manifest = jar.getManifest();
        return manifest != null
                && manifest.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS)
            ? FileChannel.open(file)
            : null;
      }
    } catch (IOException | URISyntaxException _) {
      return null;
    }
  }

  /** Reads the shared file at its own position, and leaves it open. */
  private static final class SharedFileChunks extends ChunkedNioFile {
    SharedFileChunks(FileChannel file) throws IOException {
      super(file, CHUNK_BYTES);
    }

    @Override
    public void close() {}
  }
}
