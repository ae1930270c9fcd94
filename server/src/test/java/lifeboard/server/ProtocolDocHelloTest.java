package lifeboard.server;

import static lifeboard.server.ProtocolDocTest.findCodeSpans;
import static lifeboard.server.ProtocolDocTest.readTable;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.Test;

/** Checks the table of rejected hellos in docs/protocol.md against a real server. */
class ProtocolDocHelloTest extends SharedServerTestBase {
  private final List<List<String>> rows =
      readTable(Files.readString(Path.of("../docs/protocol.md")), "### A refused hello");

  ProtocolDocHelloTest() throws IOException {}

  @Test
  void staysOpenAfterDocumentedCodes() {
    TestClient client = new TestClient(server);
    List<String> codes = new ArrayList<>();
    for (String fields :
        List.of(
            "\"protocol\":1", "\"protocol\":1,\"name\":\"\"", "\"protocol\":2,\"name\":\"Ada\"")) {
      client.send("{\"type\":\"hello\"," + fields + "}");
      codes.add(client.nextErrorOrAck().getWireName());
    }
    assertThat(client.sendHello(getOwnerKey(), null)).isInstanceOf(ServerMessage.Welcome.class);
    assertThat(findCodeSpans(rows.getFirst().get(1))).containsExactlyElementsOf(codes);
  }

  @Test
  void closesAfterDocumentedCodes() {
    requestStatus("PUT /boards/other", getOwnerKey());
    String key = createInvite(Role.EDITOR, "main").key();
    String token = "the-token-of-a-student";
    join(getOwnerKey()).runCommand(new Command.Remove(join("main", key, token).id()));
    assertThat(findCodeSpans(rows.get(1).get(1)))
        .containsExactly(
            joinExpectingError("main", null, null).getWireName(),
            joinExpectingError("main", "AAAA-AAAA-AAAA", null).getWireName(),
            joinExpectingError("other", key, null).getWireName(),
            joinExpectingError("main", key, token).getWireName(),
            joinExpectingError("missing", getOwnerKey(), null).getWireName());
  }
}
