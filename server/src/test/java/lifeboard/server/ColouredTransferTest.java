package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.tile.ViewportTiles;
import org.junit.jupiter.api.Test;

/** Colours in downloads, uploads and the messages of a real connection. */
class ColouredTransferTest extends ServerTestBase {
  private static final String COLOURED_FILE =
      "#CXRLE Pos=1,2\nx = 3, y = 1, rule = B3/S23Colours\nAHI!\n";
  private static final String PLAIN_FILE = "#CXRLE Pos=1,2\nx = 3, y = 1, rule = B3/S23\n3o!\n";

  @Test
  void downloadHasColoursOnlyWithParameter() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);

    assertThat(download(".rle?colours=true")).isEqualTo(COLOURED_FILE);
    assertThat(download(".rle")).isEqualTo(PLAIN_FILE);
    assertThat(download(".rle?colours=false")).isEqualTo(PLAIN_FILE);
  }

  @Test
  void downloadsAreaOfPastMomentWithColours() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);
    sendRequest("PUT /boards/main.rle", "o!");

    assertThat(download(".rle?colours=true&at=1&x=2&y=0&width=9&height=9"))
        .startsWith("#CXRLE Pos=2,2\n")
        .endsWith("\nHI!\n");
  }

  @Test
  void macrocellKeepsColours() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);
    String macrocell = download(".mc?colours=true");
    sendRequest("PUT /boards/other", "");

    sendRequest("PUT /boards/other.rle", macrocell);

    assertThat(sendRequest("GET /boards/other.rle?colours=true", "")).isEqualTo(COLOURED_FILE);
  }

  @Test
  void cellsOfBoardWithoutColoursHaveNoOwner() {
    sendRequest("PUT /boards/main.rle", PLAIN_FILE);

    assertThat(download(".rle?colours=true")).isEqualTo(COLOURED_FILE.replace("AHI", "3I"));
  }

  @Test
  void refusesInvalidColoursParameter() {
    sendRequest("PUT /boards/main.rle", "x = 1, y = 1, rule = LifeHistory\nB!");

    assertThat(List.of("true", "yes"))
        .extracting(
            value -> TestClient.httpGet(server, "/boards/main.rle?colours=" + value).statusCode())
        .containsOnly(400);
  }

  @Test
  void uploadedPasteHasColourOfSocketWithSameName() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);
    try (TestClient _ = TestClient.join(server, "Ada");
        TestClient client = new TestClient(server)) {
      client.send(new ClientMessage.Hello(1, "Someone"));
      int colour = client.nextMessage(ServerMessage.Welcome.class).you().colour();

      sendRequest("POST /boards/main.rle?x=4&y=2", "o!");
      sendRequest("POST /boards/main.rle?x=5&y=2", "x = 1, y = 1, rule = B3/S23Colours\nG!");

      assertThat(download(".rle?colours=true")).endsWith("AHI" + (char) ('A' + colour) + "G!\n");
    }
  }

  @Test
  void pasteWithColouredHeaderKeepsColours() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);
    try (TestClient client = TestClient.join(server, "Ada")) {
      client.send(
          "{\"type\":\"paste\",\"id\":1,\"x\":4,\"y\":2,\"rle\":\"x = 2, y = 1, rule = B3/S23Colours\\nAG!\"}");

      assertThat(client.nextErrorOrAck()).isNull();
      assertThat(download(".rle?colours=true")).endsWith("AHIAG!\n");
    }
  }

  @Test
  void historyViewOfClientWithoutFeatureHasTwoStates() {
    sendRequest("PUT /boards/main.rle", COLOURED_FILE);
    try (TestClient client = new TestClient(server)) {
      client.send(new ClientMessage.Hello(1, "Ada", null, null, null, List.of()));
      client.send(new ClientMessage.View(new Rect(0, 0, 9, 9), 0, 1).withMoment(1));

      ServerMessage.Diff diff = client.nextMessage(ServerMessage.Diff.class);
      while (diff.past() == null) {
        diff = client.nextMessage(ServerMessage.Diff.class);
      }

      ViewportTiles tiles = ViewportTiles.empty(diff.reset()).withDiffs(diff.tiles());
      assertThat(Cells.copyOf(tiles, new Rect(0, 0, 9, 9)))
          .isEqualTo(Cells.createFilled(new Rect(1, 2, 3, 1)));
      assertThat(diff.checksum()).isEqualTo(tiles.computeChecksum());
    }
  }

  private String download(String suffix) {
    return sendRequest("GET /boards/main" + suffix, "");
  }

  private String sendRequest(String requestLine, String body) {
    HttpResponse<String> response = TestClient.httpRequest(server, requestLine, null, body);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return response.body();
  }
}
