package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VolumeHttpTest extends ServerTestBase {
  private static final String FILE =
      "3D version=1 size=9 pos=1,2,3 gen=5 box=9,8,7 edges=dead\nx=2 y=1 z=2 rule=3D4,5/5\n2o/bo!\n";

  @BeforeEach
  void loadVolume() {
    assertThat(sendRequest("PUT /boards/main.rle3", FILE).statusCode()).isEqualTo(200);
  }

  @Test
  void downloadEqualsLoadedFile() {
    assertThat(TestClient.httpGet(server, "/boards/main.rle3").body()).isEqualTo(FILE);
  }

  @Test
  void pasteGoesToFollowingSlices() {
    assertThat(sendRequest("POST /boards/main.rle3?x=0&y=0&axis=y&index=6", FILE).statusCode())
        .isEqualTo(200);

    assertThat(downloadSlice("axis=y&index=7").translateToOrigin()).isEqualTo(Cells.of(0, 0));
    assertThat(downloadSlice("z=0").getPopulation()).isEqualTo(3);
  }

  @Test
  void listHasDepth() {
    assertThat(
            MessageCodec.fromJson(
                    TestClient.httpGet(server, "/boards").body(), BoardListResponse.class)
                .boards())
        .extracting(BoardListResponse.Entry::depth)
        .containsExactly(7);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".rle",
        ".mc",
        ".rle3?at=0",
        ".rle3?z=1",
        ".rle?z=7",
        ".rle?z=1&axis=x",
        ".rle?axis=x",
        ".rle3?x=0&y=0&width=2&height=2",
        ".rle?x=0&y=0&width=2&height=2&at=1",
        ".rle3?colours=true"
      })
  void refusesDownloadOfOtherDimensions(String suffix) {
    assertThat(TestClient.httpGet(server, "/boards/main" + suffix).statusCode()).isEqualTo(400);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x=0&y=0", "x=0&y=0&z=6", "x=8&y=0&z=0"})
  void refusedPasteChangesNothing(String query) {
    assertThat(sendRequest("POST /boards/main.rle3?" + query, FILE).statusCode()).isEqualTo(400);

    assertThat(TestClient.httpGet(server, "/boards/main.rle3").body()).isEqualTo(FILE);
  }

  @Test
  void clientWithoutFeatureIsRefused() {
    TestClient client = new TestClient(server);
    client.send(
        "{\"type\":\"hello\",\"protocol\":1,\"name\":\"Ada\",\"features\":[\"rules\",\"topologies\"]}");

    ServerMessage.ErrorMessage error = client.nextMessage(ServerMessage.ErrorMessage.class);
    assertThat(error.code()).isEqualTo(ErrorCode.REMOVED);
    assertThat(error.message()).contains("feature \"volumes\"").doesNotContain("browser");
  }

  private Cells downloadSlice(String query) {
    return Rle.parse(TestClient.httpGet(server, "/boards/main.rle?" + query).body()).cells();
  }

  private HttpResponse<String> sendRequest(String requestLine, String body) {
    return TestClient.httpRequest(server.getPort(), requestLine, null, body);
  }
}
