package lifeboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests each limit at and beyond its boundary, on a server with a small heap that must survive
 * every test.
 */
@Timeout(180)
class LimitsTest {
  @TempDir static Path dataDirectory;
  private static SmallHeapServer server;

  private final List<AutoCloseable> openConnections = new ArrayList<>();
  private TestClient host;
  private TestClient editor;

  @BeforeAll
  static void startServer() throws IOException {
    server = new SmallHeapServer(dataDirectory);
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @BeforeEach
  void joinPlayers() {
    host = joinWithKey(server.ownerKey);
    editor = joinWithKey(null);
    host.sendAndWaitForAck(new Command.Clear());
    host.sendAndWaitForAck(new Command.Configure(Geometry.UNBOUNDED, null, true));
  }

  @AfterEach
  void assertServerIsHealthy() throws Exception {
    assertThat(host.tryCommand(new Command.Toggle(1, 1))).isNull();
    for (AutoCloseable connection : openConnections) {
      connection.close();
    }
    await()
        .until(() -> sendOwnerRequest("GET /metrics").body().contains("lifeboard_connections 1.0"));
    assertThat(dataDirectory.resolve("log")).isEmptyFile();
  }

  @Test
  void limitsMessageSize() {
    String stopCommand = "{\"type\":\"stop\",\"id\":1}";
    editor.send(stopCommand + " ".repeat(Limits.MAX_MESSAGE_BYTES - stopCommand.length()));
    assertThat(editor.nextErrorOrAck()).isNull();
    editor
        .socket
        .sendText(stopCommand + " ".repeat(Limits.MAX_MESSAGE_BYTES - stopCommand.length()), false)
        .join();
    editor.send(" ");
    assertThat(editor.nextErrorOrAck()).isEqualTo(ErrorCode.TOO_LARGE);
  }

  @Test
  void limitsJsonDepth() {
    for (int depth : List.of(Limits.MAX_JSON_DEPTH, Limits.MAX_JSON_DEPTH + 1)) {
      editor.send(
          "{\"type\":\"pose\",\"more\":" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}");
      assertThat(editor.tryCommand(new Command.Locate()))
          .isEqualTo(depth == Limits.MAX_JSON_DEPTH ? null : ErrorCode.MALFORMED);
    }
  }

  @Test
  void limitsEditorEditArea() {
    assertThat(
            editor.tryCommand(
                Command.Alter.of(new Rect(0, 0, 2_048, 2_048), Command.Alter.Op.INVERT)))
        .isNull();
    assertThat(
            editor.tryCommand(
                Command.Alter.of(new Rect(0, 0, 2_049, 2_048), Command.Alter.Op.CLEAR)))
        .isEqualTo(ErrorCode.TOO_LARGE);
    assertThat(
            editor.tryCommand(
                new Command.Paste(
                    Cells.of(0, 0).union(Cells.of(2_048, 2_047)), Command.Paste.Mode.ADD)))
        .isEqualTo(ErrorCode.TOO_LARGE);
    assertThat(
            editor.tryCommand(Command.Alter.of(new Rect(0, 0, 65_536, 1), Command.Alter.Op.CLEAR)))
        .isNull();
    assertThat(
            editor.tryCommand(Command.Alter.of(new Rect(0, 0, 1, 65_537), Command.Alter.Op.CLEAR)))
        .isEqualTo(ErrorCode.TOO_LARGE);
  }

  @Test
  void limitsHostEditByMemoryBudget() {
    assertThat(
            host.tryCommand(
                Command.Alter.of(new Rect(0, 0, 900_000, 900_000), Command.Alter.Op.INVERT)))
        .isEqualTo(ErrorCode.OVER_BUDGET);
  }

  @Test
  void limitsViewSize() {
    editor.send(new ClientMessage.View(new Rect(1, 1, 4_096, 4_096), 0, 1));
    assertThat(
            Stream.generate(() -> editor.nextMessage(ServerMessage.Diff.class))
                .filter(diff -> diff.slot() == 1)
                .findFirst()
                .orElseThrow()
                .reset()
                .getTileCount())
        .isEqualTo(Limits.MAX_TILES_PER_VIEW);
    editor.send(new ClientMessage.View(new Rect(0, 0, 65 * 64 + 1, 65 * 64), 0, 1));
    assertThat(editor.nextErrorOrAck()).isEqualTo(ErrorCode.TOO_LARGE);
  }

  @Test
  void limitsNameLength() {
    for (int length : List.of(Limits.MAX_NAME_LENGTH, Limits.MAX_NAME_LENGTH + 1)) {
      boolean fits = length == Limits.MAX_NAME_LENGTH;
      TestClient client = openClient();
      client.send("{\"type\":\"hello\",\"protocol\":1,\"name\":\"" + "é".repeat(length) + "\"}");
      assertThat(client.nextText()).contains(fits ? "welcome" : "invalid_value");
      assertThat(sendOwnerRequest("PUT /boards/" + "b".repeat(length)).statusCode())
          .isEqualTo(fits ? 200 : 400);
    }
  }

  @Test
  void limitsChatLength() {
    for (int length : List.of(Limits.MAX_TEXT_LENGTH, Limits.MAX_TEXT_LENGTH + 1)) {
      editor.send("{\"type\":\"say\",\"id\":1,\"text\":\"" + "é".repeat(length) + "\"}");
      assertThat(editor.nextErrorOrAck())
          .isEqualTo(length == Limits.MAX_TEXT_LENGTH ? null : ErrorCode.INVALID_VALUE);
    }
  }

  @Test
  void limitsRateOfEachMessageClass() {
    Rect area = new Rect(0, 0, 9, 9);
    assertBurstLimit(
        Limits.MAX_MESSAGE_BURST, id -> new ClientMessage.Request(id, new Command.Locate(area)));
    assertBurstLimit(
        Limits.MAX_CHAT_BURST, id -> new ClientMessage.Request(id, new Command.Say("hi")));
    assertBurstLimit(Limits.MAX_MESSAGE_BURST, id -> new ClientMessage.View(area, 0, 0));
    assertBurstLimit(Limits.MAX_MESSAGE_BURST, id -> new ClientMessage.CursorPosition(id, id));
  }

  @Test
  void limitsConnectionsPerAddressAndInTotal() throws IOException {
    for (int i = 0; i < SmallHeapServer.MAX_CONNECTIONS_PER_ADDRESS; i++) {
      assertThat(connectFrom("2001:db8::" + i)).contains("welcome");
    }
    assertThat(connectFrom("2001:db8::ffff")).contains("\"code\":\"full\"");

    // A connection that has just closed may still be counted.
    while (openConnections.size() < SmallHeapServer.MAX_CONNECTIONS) {
      await().until(() -> connectFrom("192.0.2.1").contains("welcome"));
    }
    assertThat(connectFrom("192.0.2.2")).contains("\"code\":\"full\"");
    assertThat(
            Stream.of("GET /healthz", "GET /", "GET /page/main.js")
                .map(request -> sendOwnerRequest(request).statusCode()))
        .containsOnly(200);
  }

  @Test
  void closesConnectionsThatSendNoHello() throws IOException {
    RawSocket withoutRequest = openRawSocket();
    RawSocket withoutHello = openRawSocket();

    withoutHello.upgrade();

    assertThat(withoutRequest.readToEnd()).isEmpty();
    assertThat(withoutHello.readToEnd()).contains("\"code\":\"out_of_order\"", " 10 ");
  }

  @Test
  void rejectsLargeMessageBeforeHello() throws IOException {
    RawSocket socket = openRawSocket();
    socket.upgrade();

    socket.writeFrameHeader(1 << 20);
    socket.write(new byte[20_000]);

    assertThat(socket.readToEnd()).contains("\"code\":\"out_of_order\"", "8192");
  }

  @Test
  void survivesConcurrentLargePastes() {
    String hugePaste =
        "{\"type\":\"paste\",\"id\":1,\"x\":0,\"y\":0,\"rle\":\"900000o64$900000o!\"}";
    String paddedPaste = hugePaste + " ".repeat(3 << 20);
    List<TestClient> clients = Stream.generate(() -> joinWithKey(null)).limit(16).toList();
    clients.forEach(client -> {
      client.send(hugePaste);
      var _ = client.socket.sendText(paddedPaste, true);
    });

    assertThat(editor.tryCommand(new Command.Paste(Cells.of(5, 5), Command.Paste.Mode.ADD)))
        .isNull();
    clients.forEach(client ->
        assertThat(List.of(client.nextErrorOrAck(), client.nextErrorOrAck()))
            .containsOnly(ErrorCode.TOO_LARGE));
  }

  @Test
  void survivesClientsThatNeverRead() throws IOException {
    host.sendAndWaitForAck(
        new Command.Configure(new Geometry(4_096, 4_096, Edges.WRAP), null, true));
    host.sendAndWaitForAck(new Command.Randomize(0.5, null, 1L));
    for (int i = 0; i < 16; i++) {
      RawSocket slowReader = openRawSocket();
      slowReader.upgrade();
      slowReader.sendTextFrame(MessageCodec.encode(new ClientMessage.Hello(1, "slow reader")));
      for (int slot = 0; slot < Limits.VIEW_SLOT_COUNT; slot++) {
        slowReader.sendTextFrame(
            MessageCodec.encode(
                new ClientMessage.View(
                    new Rect(64 * (i % 8), 64 * (i / 8), 4_096, 4_096), slot % 2, slot)));
      }
      slowReader.readUntil("\"diff\"");
      openRawSocket()
          .write("GET /boards/main.rle HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
    }

    assertThat(sendOwnerRequest("GET /boards/main.rle").body()).endsWith("!\n");
  }

  /**
   * Asserts that {@code burstSize} messages are accepted, and that sending more eventually fails.
   */
  private void assertBurstLimit(int burstSize, IntFunction<ClientMessage> messageFactory) {
    TestClient client = joinWithKey(null);
    IntStream.range(0, burstSize).mapToObj(messageFactory).forEach(client::send);
    client.send(new ClientMessage.Hello(1, "again"));
    assertThat(nextErrorCode(client)).isEqualTo(ErrorCode.OUT_OF_ORDER);

    CompletableFuture<ErrorCode> errorCode =
        CompletableFuture.supplyAsync(() -> nextErrorCode(client));
    IntStream.iterate(burstSize, id -> !errorCode.isDone(), id -> id + 1)
        .mapToObj(messageFactory)
        .forEach(client::send);
    assertThat(errorCode.join()).isEqualTo(ErrorCode.TOO_FAST);
  }

  private static ErrorCode nextErrorCode(TestClient client) {
    return client.nextMessage(ServerMessage.ErrorMessage.class).code();
  }

  private String connectFrom(String address) throws IOException {
    RawSocket socket = openRawSocket();
    socket.upgrade("X-Forwarded-For: " + address);
    socket.sendTextFrame(MessageCodec.encode(new ClientMessage.Hello(1, "someone")));
    String response = socket.readUntil("}");
    if (!response.contains("welcome")) {
      socket.close();
      openConnections.remove(socket);
    }
    return response;
  }

  private static HttpResponse<String> sendOwnerRequest(String request) {
    return TestClient.httpRequest(server.port, request, server.ownerKey, "");
  }

  private TestClient joinWithKey(String key) {
    TestClient client = openClient();
    assertThat(client.sendHello(key, null)).isInstanceOf(ServerMessage.Welcome.class);
    return client;
  }

  private TestClient openClient() {
    return closeAfterTest(new TestClient(server.port, "main"));
  }

  private RawSocket openRawSocket() throws IOException {
    return closeAfterTest(new RawSocket(server.port));
  }

  private <T extends AutoCloseable> T closeAfterTest(T connection) {
    openConnections.add(connection);
    return connection;
  }
}
