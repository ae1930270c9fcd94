package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.concurrent.TimeUnit;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Presence;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clients that declare no features, on a server that has them. */
class FeatureNegotiationTest extends ServerTestBase {
  private static final String HISTORY_RLE = "x = 4, y = 1, rule = LifeHistory\nBACD!";

  @ParameterizedTest
  @CsvSource({
    "B2/S/C3, rules",
    "B2-a/S12, rules",
    "B0/S8, rules",
    "B2/S34H, rules",
    "'B3/S23:K40*,25', topologies",
    "'B3/S23:T40+1,25', topologies"
  })
  void helloIsRefusedWithNameOfMissingFeature(String rule, String feature) {
    loadRle("x = 0, y = 0, rule = " + rule + "\n!");
    try (TestClient client = connect(List.of())) {
      ServerMessage.ErrorMessage error =
          (ServerMessage.ErrorMessage) MessageCodec.decodeServerMessage(client.nextText());

      assertThat(error.code().isAccessDenied()).isTrue();
      assertThat(error.message()).contains('"' + feature + '"');
    }
  }

  @Test
  void oneFeatureSufficesAndUnknownOnesAreIgnored() {
    loadRle(HISTORY_RLE);
    try (TestClient client = connect(List.of("rules", "later"))) {
      assertThat(client.nextMessage(ServerMessage.Status.class).legend().light()).hasSize(7);
    }
  }

  @Test
  void ruleChangeDisconnectsBeforeNewStatus() {
    try (TestClient client = connect(null)) {
      client.nextMessage(ServerMessage.Diff.class);

      loadRle(HISTORY_RLE);

      String text = client.nextText();
      for (; !text.contains("\"error\""); text = client.nextText()) {
        assertThat(text).doesNotContain("LifeHistory");
      }
      assertThat(text).contains(ErrorCode.REMOVED.getWireName());
      assertThat(client.closeStatus).succeedsWithin(30, TimeUnit.SECONDS);
    }
  }

  @Test
  void viewOfMomentWithOtherRuleIsRefused() {
    loadRle(HISTORY_RLE);
    loadRle("o!");
    try (TestClient client = connect(null)) {
      client.send(new ClientMessage.View(new Rect(0, 0, 9, 9), 0, 1).withMoment(1));

      assertThat(client.nextMessage(ServerMessage.ErrorMessage.class).slot()).isEqualTo(1);
      assertThat(client.tryCommand(new Command.Toggle(5, 5))).isNull();
    }
  }

  @Test
  void multiStateDraftIsSentAsArea() {
    try (TestClient client = connect(null);
        TestClient author = TestClient.join(server, "Ada")) {
      author.send(ClientMessage.Draft.of(new Cells.Builder().addRun(2, 3, 4, 5).build()));

      Presence presence = client.nextMessage(Presence.class);
      while (presence.drafts().isEmpty()) {
        presence = client.nextMessage(Presence.class);
      }
      assertThat(presence.drafts())
          .extracting(Presence.CellPreview::area, Presence.CellPreview::rle)
          .containsExactly(tuple(new Rect(2, 3, 4, 1), null));
    }
  }

  @Test
  void layeredDraftIsSentAsArea() {
    try (TestClient client = connect(null);
        TestClient author = TestClient.join(server, "Ada")) {
      author.send(
          ClientMessage.Draft.ofVoxels(2, 3, new Slice(Axis.Z, 0), Voxels.parseBody("o/bo!")));

      Presence presence = client.nextMessage(Presence.class);
      while (presence.drafts().isEmpty()) {
        presence = client.nextMessage(Presence.class);
      }
      assertThat(presence.drafts())
          .extracting(Presence.CellPreview::area, Presence.CellPreview::voxels)
          .containsExactly(tuple(new Rect(2, 3, 2, 1), null));
    }
  }

  @Test
  void socketPasteOfHistoryRlePlacesLiveCells() {
    try (TestClient client = connect(null)) {
      client.send(
          "{\"type\":\"paste\",\"id\":1,\"x\":5,\"y\":6,\"rle\":\""
              + HISTORY_RLE.replace("\n", "\\n")
              + "\"}");
      client.nextMessage(ServerMessage.Ack.class);

      assertThat(downloadCells()).isEqualTo(Cells.createFilled(new Rect(6, 6, 2, 1)));
    }
  }

  @Test
  void httpPasteOfHistoryRlePlacesLiveCellsAtPosition() {
    TestClient.httpRequest(server, "POST /boards/main.rle?x=5&y=6", null, HISTORY_RLE);

    assertThat(downloadCells()).isEqualTo(Cells.createFilled(new Rect(5, 6, 2, 1)));
  }

  @Test
  void downloadOfAreaContinuesAcrossTwistedEdge() {
    try (TestClient client = TestClient.join(server, "Ada")) {
      client.sendAndWaitForAck(
          new Command.Configure(
              new Geometry(40, 25, Edges.KLEIN_X), Rule.parse("LifeHistory"), false));
      Cells cells = new Cells.Builder().add(3, 24, 2).add(4, 25, 5).build();
      client.sendAndWaitForAck(new Command.Paste(cells, Command.Paste.Mode.ADD));

      assertThat(
              Rle.parse(
                      TestClient.httpGet(server, "/boards/main.rle?x=0&y=20&width=10&height=10")
                          .body())
                  .cells())
          .isEqualTo(cells);
    }
  }

  private TestClient connect(List<String> features) {
    TestClient client = new TestClient(server);
    client.send(new ClientMessage.Hello(1, "Ben", null, null, null, features));
    return client;
  }

  private void loadRle(String rle) {
    assertThat(TestClient.httpRequest(server, "PUT /boards/main.rle", null, rle).statusCode())
        .isEqualTo(200);
  }
}
