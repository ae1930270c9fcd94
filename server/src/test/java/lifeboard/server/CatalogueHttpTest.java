package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.engine.Edges;
import lifeboard.protocol.http.BoardSettingsResponse;
import lifeboard.protocol.http.BoardSettingsResponse.EdgesChoice;
import lifeboard.protocol.http.BoardSettingsResponse.RulePreset;
import lifeboard.protocol.http.LibraryResponse;
import lifeboard.protocol.http.LibraryResponse.LibraryPattern;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;

/** The requests for the library, and for the description of a board's settings. */
class CatalogueHttpTest extends ServerTestBase {
  @Test
  void searchRanksNameFirst() {
    assertThat(searchLibrary("gun%20gosper").getFirst().name()).isEqualTo("Gosper glider gun");
  }

  @Test
  void everyPatternLoadsAsBoard() {
    assertThat(searchLibrary("")).isNotEmpty().allSatisfy(pattern -> loadBoard(pattern.file()));
  }

  @Test
  void refusesLongQuery() {
    assertThat(
            TestClient.httpGet(server, "/boards/main/library?query=" + "a".repeat(101))
                .statusCode())
        .isEqualTo(400);
  }

  @Test
  void volumeGetsOnlyItsOwnChoices() {
    loadBoard("3D version=1 size=9\nx=2 y=1 z=1 rule=3D4,5/5\n2o!\n");

    assertThat(getSettings().presets()).extracting(RulePreset::family).containsOnly("3-D");
    assertThat(getSettings().edges())
        .extracting(EdgesChoice::edges)
        .containsExactly(Edges.DEAD, Edges.WRAP);
    assertThat(searchLibrary("glider"))
        .extracting(LibraryPattern::name)
        .containsExactly("4555 glider");
    loadBoard(searchLibrary("glider").getFirst().file());
  }

  @Test
  void namesRuleInAnyNotation() {
    loadBoard("x = 1, y = 1, rule = b36s23\no!");

    assertThat(getSettings().ruleTitle()).isEqualTo("HighLife (B36/S23)");
  }

  private void loadBoard(String file) {
    assertThat(
            TestClient.httpRequest(server.getPort(), "PUT /boards/main.rle", null, file)
                .statusCode())
        .isEqualTo(200);
  }

  private List<LibraryPattern> searchLibrary(String query) {
    String body = TestClient.httpGet(server, "/boards/main/library?query=" + query).body();
    return MessageCodec.fromJson(body, LibraryResponse.class).patterns();
  }

  private BoardSettingsResponse getSettings() {
    String body = TestClient.httpGet(server, "/boards/main/settings").body();
    return MessageCodec.fromJson(body, BoardSettingsResponse.class);
  }
}
