package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.json.MessageEnvelope;
import lifeboard.server.net.http.HttpStatuses;
import org.junit.jupiter.api.Test;

/** Checks docs/protocol.md and docs/match-protocol.md against the code. */
class ProtocolDocTest extends ServerTestBase {
  private final String document = Files.readString(Path.of("../docs/protocol.md"));

  private final String matchDocument = Files.readString(Path.of("../docs/match-protocol.md"));

  ProtocolDocTest() throws IOException {}

  @Test
  void documentedExchangeMatchesServer() {
    TestClient client = new TestClient(server);
    List<String> received = new ArrayList<>();
    List<String> lines = document.lines().filter(line -> line.matches("[→←] .*")).toList();
    assertThat(lines).hasSizeGreaterThan(10);
    for (String line : lines) {
      if (line.startsWith("→")) {
        client.send(line.substring(2));
      } else {
        // Messages of different types may come in either order.
        while (!received.remove(line.substring(2))) {
          // The board ID's prefix is random for each data directory.
          received.add(client.nextText().replaceFirst("(?<=\"boardId\":\")\\w+", "1c07e5a94b3d62"));
          assertThat(received).as("waiting for %s", line).hasSizeLessThan(9);
        }
      }
    }
  }

  @Test
  void hasDecodableExampleOfEveryMessageType() {
    Set<Class<?>> documentedTypes = new HashSet<>();
    Matcher example =
        java.util.regex.Pattern.compile("\\{\"type\":[^`\n]*}").matcher(document + matchDocument);
    while (example.find()) {
      Object message = MessageCodec.decodeServerMessage(example.group());
      if (message == null) {
        message = MessageCodec.decodeClientMessage(MessageEnvelope.parse(example.group()));
      }
      documentedTypes.add(message.getClass());
      if (message instanceof ClientMessage.Request request) {
        documentedTypes.add(request.command().getClass());
      }
    }
    assertThat(documentedTypes).containsAll(MessageCodec.listMessageTypes());
  }

  @Test
  void listsEveryActivityType() {
    assertThat(
            readTable(document, "### Acts").stream().flatMap(row -> findCodeSpans(row.getFirst())))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(ActivityType.values())
                .map(type -> type.name().toLowerCase(Locale.ROOT))
                .toList());
  }

  @Test
  void statesRangeOfCommandId() {
    Matcher range =
        java.util.regex.Pattern.compile("`id` from `(\\S+)` to\\s`(\\S+)`").matcher(document);
    assertThat(range.find()).isTrue();
    TestClient client = TestClient.join(server, "Ada");
    for (BigInteger limit :
        List.of(new BigInteger(range.group(1)), new BigInteger(range.group(2)))) {
      client.send("{\"type\":\"stop\",\"id\":" + limit + "}");
      assertThat(client.nextMessage(ServerMessage.Ack.class).id())
          .isEqualTo(limit.longValueExact());
      client.send(
          "{\"type\":\"stop\",\"id\":" + limit.add(BigInteger.valueOf(limit.signum())) + "}");
      assertThat(client.nextErrorOrAck()).isEqualTo(ErrorCode.MALFORMED);
    }
  }

  @Test
  void statesHttpStatusOfEveryErrorCode() {
    Map<String, Integer> documented = new HashMap<>();
    readTable(document, "| Status | Codes |")
        .forEach(row ->
            findCodeSpans(row.get(1))
                .forEach(code -> documented.put(code, Integer.valueOf(row.getFirst()))));
    for (ErrorCode code : ErrorCode.values()) {
      assertThat(HttpStatuses.getStatus(code))
          .as(code.getWireName())
          .isEqualTo(documented.getOrDefault(code.getWireName(), 400));
    }
  }

  @Test
  void listsEveryServerErrorCode() {
    for (ErrorCode code : EnumSet.complementOf(EnumSet.of(ErrorCode.DISCONNECTED))) {
      assertThat(document).contains("| `" + code.name().toLowerCase(Locale.ROOT) + "` |");
    }
  }

  /** Returns the cells of each body row of the first table at or after {@code marker}. */
  static List<List<String>> readTable(String document, String marker) {
    return document
        .substring(document.indexOf(marker))
        .lines()
        .dropWhile(line -> !line.startsWith("|---"))
        .skip(1)
        .takeWhile(line -> line.startsWith("|"))
        .map(line -> List.of(line.substring(2).split(" \\| ?")))
        .toList();
  }

  static Stream<String> findCodeSpans(String text) {
    return java.util.regex.Pattern.compile("`(\\w+)`")
        .matcher(text)
        .results()
        .map(span -> span.group(1));
  }
}
