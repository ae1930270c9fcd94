package lifeboard.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;

/** A client built on the JDK's WebSocket, so that it shares no networking code with the server. */
public final class TestClient implements WebSocket.Listener, AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final WebSocket socket;
  final CompletableFuture<Integer> closeStatus = new CompletableFuture<>();

  private final BlockingQueue<String> receivedMessages = new LinkedBlockingQueue<>();
  private final StringBuilder partialMessage = new StringBuilder();
  private volatile boolean reading = true;
  private long lastId = System.nanoTime();

  TestClient(Server server) {
    this(server, "main");
  }

  public TestClient(Server server, String board) {
    this(server.getPort(), board);
  }

  TestClient(int port, String board) {
    URI uri = URI.create("ws://127.0.0.1:" + port + "/ws/" + board);
    socket = HTTP.newWebSocketBuilder().buildAsync(uri, this).join();
  }

  static TestClient join(Server server, String name) {
    TestClient client = new TestClient(server);
    client.send(new ClientMessage.Hello(1, name));
    client.nextMessage(ServerMessage.Welcome.class);
    return client;
  }

  public static HttpResponse<String> httpGet(Server server, String path) {
    return httpRequest(server, "GET " + path, null, "");
  }

  /**
   * {@code requestLine} is a method and a path, such as "PUT /boards/x". {@code key} may be null.
   */
  public static HttpResponse<String> httpRequest(
      Server server, String requestLine, String key, String body) {
    return httpRequest(server.getPort(), requestLine, key, body);
  }

  static HttpResponse<String> httpRequest(int port, String requestLine, String key, String body) {
    String[] methodAndPath = requestLine.split(" ", 2);
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + methodAndPath[1]))
            .method(methodAndPath[0], HttpRequest.BodyPublishers.ofString(body));
    if (key != null) {
      request.header("Authorization", "Bearer " + key);
    }
    return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
  }

  public void send(ClientMessage message) {
    send(MessageCodec.encode(message));
  }

  void send(String text) {
    socket.sendText(text, true).join();
  }

  /** Skips the messages that precede the ack. */
  ServerMessage.Ack sendAndWaitForAck(Command command) {
    send(new ClientMessage.Request(0, command));
    return nextMessage(ServerMessage.Ack.class);
  }

  /** Returns the welcome or the error. {@code key} and {@code token} may be null. */
  ServerMessage sendHello(String key, String token) {
    send(new ClientMessage.Hello(1, "someone", token, key));
    return MessageCodec.decodeServerMessage(nextText());
  }

  /** Sends {@code command}, and returns its error code, or null for an ack. */
  ErrorCode tryCommand(Command command) {
    send(new ClientMessage.Request(++lastId, command));
    return nextErrorOrAck();
  }

  ErrorCode nextErrorOrAck() {
    for (long deadlineNanos = computeDeadlineNanos(); ; ) {
      ServerMessage message = MessageCodec.decodeServerMessage(nextText(deadlineNanos));
      if (message instanceof ServerMessage.Ack) {
        return null;
      }
      if (message instanceof ServerMessage.ErrorMessage failure) {
        return failure.code();
      }
    }
  }

  /**
   * Returns the next message of {@code type}, skipping others. Fails on an unexpected error
   * message.
   */
  public <M> M nextMessage(Class<M> type) {
    for (long deadlineNanos = computeDeadlineNanos(); ; ) {
      ServerMessage message = MessageCodec.decodeServerMessage(nextText(deadlineNanos));
      if (type.isInstance(message)) {
        return type.cast(message);
      }
      assertThat(message).isNotInstanceOf(ServerMessage.ErrorMessage.class);
    }
  }

  String nextText() {
    return nextText(computeDeadlineNanos());
  }

  private static long computeDeadlineNanos() {
    return System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
  }

  private String nextText(long deadlineNanos) {
    try {
      return requireNonNull(
          receivedMessages.poll(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS),
          "No message came");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  void setReading(boolean reading) {
    this.reading = reading;
    if (reading) {
      socket.request(1);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket webSocket, CharSequence text, boolean last) {
    partialMessage.append(text);
    if (last) {
      receivedMessages.add(partialMessage.toString());
      partialMessage.setLength(0);
    }
    if (reading) {
      webSocket.request(1);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket webSocket, int status, String reason) {
    closeStatus.complete(status);
    return null;
  }

  @Override
  public void close() {
    socket.abort();
  }
}
