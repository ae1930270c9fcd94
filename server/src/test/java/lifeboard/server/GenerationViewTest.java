package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class GenerationViewTest {
  private static final Command.Paste BLOCK =
      new Command.Paste(Cells.createFilled(new Rect(3, 3, 2, 2)), Command.Paste.Mode.ADD);

  @TempDir Path dataDirectory;
  private Server server;
  private TestClient editor;
  private TestClient viewer;
  private long lastId;

  @BeforeEach
  void stepEmptyBoard() throws IOException {
    server = Server.start(ServerOptions.ofLoopback(0, dataDirectory));
    editor = joinBoard("Ada");
    viewer = joinBoard("Ben");
    runCommand(new Command.Next(10L));
  }

  @AfterEach
  void stopServer() throws IOException {
    editor.close();
    viewer.close();
    server.close();
  }

  @Test
  void viewIsSentAgainAfterEachAmendment() {
    requestView(5);
    assertThat(readFrame().population()).isZero();

    long moment = runCommand(BLOCK.withGeneration(3)).moment();
    assertThat(readFrame())
        .extracting(
            ServerMessage.Diff::generation,
            ServerMessage.Diff::population,
            ServerMessage.Diff::moment)
        .containsExactly(5L, 4L, moment);

    runCommand(new Command.Undo());
    assertThat(readFrame().population()).isZero();
  }

  @Test
  void viewOmitsEditsOfLaterGenerations() {
    runCommand(BLOCK.withGeneration(6));

    requestView(5);

    assertThat(readFrame().population()).isZero();
  }

  @Test
  void viewShowsFutureGeneration() {
    runCommand(BLOCK);

    requestView(50);

    assertThat(readFrame())
        .extracting(ServerMessage.Diff::generation, ServerMessage.Diff::population)
        .containsExactly(50L, 4L);
  }

  @Test
  void viewFailsOnceBoardIsReplacedAfterItsGeneration() {
    requestView(5);
    readFrame();

    runCommand(new Command.Randomize(0.5, null, 1L));

    assertThat(viewer.nextMessage(ServerMessage.ErrorMessage.class))
        .extracting(ServerMessage.ErrorMessage::code, ServerMessage.ErrorMessage::slot)
        .containsExactly(ErrorCode.FORGOTTEN, 1);
  }

  private TestClient joinBoard(String name) throws IOException {
    TestClient client = new TestClient(server, "main");
    client.send(new ClientMessage.Hello(1, name, null));
    return client;
  }

  private ServerMessage.Ack runCommand(Command command) {
    editor.send(new ClientMessage.Request(++lastId, command));
    return editor.nextMessage(ServerMessage.Ack.class);
  }

  private void requestView(long generation) {
    viewer.send(new ClientMessage.View(new Rect(0, 0, 40, 25), 0, 1).withGeneration(generation));
  }

  private ServerMessage.Diff readFrame() {
    ServerMessage.Diff frame;
    do {
      frame = viewer.nextMessage(ServerMessage.Diff.class);
    } while (frame.slot() != 1);
    return frame;
  }
}
