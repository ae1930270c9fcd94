package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpResponse;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.http.LifeboardHeaders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiskLimitTest extends SharedServerTestBase {
  @Override
  ServerOptions createOptions() {
    return new ServerOptions(
        "127.0.0.1",
        0,
        dataDirectory,
        super.createOptions().deployment(),
        BoardPolicy.GuestAccess.NONE,
        null,
        null,
        1L << 20);
  }

  @BeforeEach
  void exceedDiskLimit() {
    assertThat(requestStatus("PUT /boards/large", getOwnerKey())).isEqualTo(200);
    JoinedPlayer host = join("large", getOwnerKey(), null);
    host.runCommand(new Command.Configure(4_096, 4_096, null, null, null));
    host.client().send(new ClientMessage.Request(1, new Command.Randomize(0.5, null, 1L)));
    await().until(() -> requestStatus("GET /healthz", null) == 503);
  }

  @Test
  void healthCheckFailsUntilBoardIsPurged() {
    purgeLargeBoard();

    assertThat(join(getOwnerKey()).tryCommand(new Command.Toggle(1, 1))).isNull();
  }

  @Test
  void creatingInviteFailsWithStorageErrorUntilBoardIsPurged() {
    HttpResponse<String> response =
        TestClient.httpRequest(server, "POST /invites", getOwnerKey(), "");
    assertThat(response.statusCode()).isEqualTo(503);
    assertThat(response.headers().firstValue(LifeboardHeaders.ERROR_CODE)).hasValue("storage");

    purgeLargeBoard();

    assertThat(requestStatus("POST /invites", getOwnerKey())).isEqualTo(200);
  }

  private void purgeLargeBoard() {
    assertThat(requestStatus("DELETE /boards/large", getOwnerKey())).isEqualTo(200);
    assertThat(requestStatus("DELETE /trash/2", getOwnerKey())).isEqualTo(200);
    await().until(() -> requestStatus("GET /healthz", null) == 200);
  }
}
