package lifeboard.server.net.http;

import static org.mockito.ArgumentMatchers.contains;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import org.junit.jupiter.api.Test;

class JarDownloadHandlerTest {
  @Test
  void respondsWith404WhenNotRunningFromJar() {
    HttpResponder responder = mock();

    JarDownloadHandler.sendJar(responder, HttpMethod.GET);

    verify(responder).sendText(eq(HttpResponseStatus.NOT_FOUND), contains("lifeboard.jar"));
  }
}
