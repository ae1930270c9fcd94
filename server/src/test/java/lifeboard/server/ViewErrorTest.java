package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage.ErrorMessage;
import org.junit.jupiter.api.Test;

class ViewErrorTest extends SharedServerTestBase {
  @Test
  void invalidViewErrorIncludesValidSlot() {
    TestClient client = join(getOwnerKey()).client();
    assertThat(sendView(client, "\"zoom\":99,\"slot\":2"))
        .extracting(ErrorMessage::code, ErrorMessage::slot)
        .containsExactly(ErrorCode.INVALID_VALUE, 2);
    assertThat(sendView(client, "\"zoom\":\"far\"").slot()).isZero();
    assertThat(sendView(client, "\"slot\":5").slot()).isNull();
    assertThat(sendView(client, "\"slot\":\"1\"").slot()).isNull();
  }

  @Test
  void rateLimitErrorIncludesSlot() {
    TestClient client = join(createInvite(Role.VIEWER, "main").key()).client();
    for (int count = 0; count < 5 * Limits.MAX_MESSAGE_BURST; count++) {
      client.send(new ClientMessage.View(Rect.EMPTY, 0, 3));
    }
    assertThat(client.nextMessage(ErrorMessage.class))
        .extracting(ErrorMessage::code, ErrorMessage::slot)
        .containsExactly(ErrorCode.TOO_FAST, 3);
  }

  private static ErrorMessage sendView(TestClient client, String fields) {
    client.send("{\"type\":\"view\",\"x\":0,\"y\":0,\"width\":1,\"height\":1," + fields + "}");
    return client.nextMessage(ErrorMessage.class);
  }
}
