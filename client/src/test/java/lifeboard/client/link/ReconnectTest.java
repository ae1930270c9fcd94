package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import lifeboard.server.ServerOptions;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ReconnectTest {
  @TempDir Path dataDirectory;
  @TempDir Path otherDirectory;

  @Test
  void botFollowsBoardThatWasRenamedWhileOffline() throws IOException {
    TestServer first = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory));
    BoardAddress address = new BoardsApi(first.getAddress(), "Ada").createBoard("old").join();
    try (BotLink bot = BotLink.join(address, "Bot")) {
      first.close();
      changeBoardsOnOtherPort(boards -> {
        boards.renameBoard("old", "new").join();
        boards.createBoard("old").join();
      });
      try (TestServer _ =
          TestServer.start(ServerOptions.ofLoopback(address.port(), dataDirectory))) {
        bot.send(new Command.Toggle(3, 4));
        assertThat(bot.link().getAddress().board()).isEqualTo("new");
        assertThat(bot.link().boards().downloadPattern("new", null, null).join().cells())
            .isEqualTo(Cells.of(3, 4));
        assertThat(bot.link().boards().downloadPattern("old", null, null).join().cells())
            .isEqualTo(Cells.EMPTY);
      }
    }
  }

  @Test
  void clientDoesNotJoinNewBoardWithNameOfDeletedOne() throws IOException {
    TestServer first = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory));
    BoardAddress address = new BoardsApi(first.getAddress(), "Ada").createBoard("old").join();
    try (BoardClient client = BoardClient.open(address, "Bot").whenJoined().join()) {
      first.close();
      changeBoardsOnOtherPort(boards -> {
        boards.deleteBoard("old").join();
        boards.createBoard("old").join();
      });
      try (TestServer _ =
          TestServer.start(ServerOptions.ofLoopback(address.port(), dataDirectory))) {
        await().until(() -> client.getReplica().connectionErrorCode() == ErrorCode.NO_BOARD);
      }
    }
  }

  @Test
  void reportsNoBoardBeforeJoiningMainOfOtherDataDirectory() throws IOException {
    TestServer first = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory));
    int port = first.getAddress().port();
    try (BoardClient client = BoardClient.open(first.getAddress(), "Bot").whenJoined().join()) {
      List<ErrorCode> causes = new CopyOnWriteArrayList<>();
      first.close();
      await().until(() -> !client.getReplica().isConnected());
      client.addChangeListener(replica -> causes.add(replica.connectionErrorCode()));
      try (TestServer _ = TestServer.start(ServerOptions.ofLoopback(port, otherDirectory))) {
        await().until(() -> client.getReplica().isConnected());
        assertThat(causes).contains(ErrorCode.NO_BOARD);
      }
    }
  }

  @Test
  void demotionAppliesToEveryLaterClientOfSameDevice() throws IOException {
    try (TestServer server = TestServer.start(ServerTestBase.createSharedOptions(dataDirectory));
        BotLink ada = BotLink.join(server.getAddress(), "Ada")) {
      BoardAddress editors =
          server
              .getAddress()
              .withKey(ada.link().inviter().createBoardInvite(Role.EDITOR, "").join().key());
      try (BoardClient ben = openWithSameDeviceSecret(editors)) {
        ada.send(new Command.Appoint(ben.getReplica().localPlayer().id(), Role.VIEWER));
      }
      try (BoardClient reopened = openWithSameDeviceSecret(editors);
          BoardClient secondClient = reopened.openOtherBoard(editors).whenJoined().join()) {
        assertThat(List.of(reopened, secondClient))
            .extracting(client -> client.getReplica().permissions().role())
            .containsOnly(Role.VIEWER);
        assertThat(secondClient.getReplica().localPlayer().id())
            .isNotEqualTo(reopened.getReplica().localPlayer().id());
      }
    }
  }

  @Test
  void viewRefusedAsTooFastIsRetried() throws IOException {
    try (TestServer server = TestServer.start(ServerTestBase.createSharedOptions(dataDirectory))) {
      String key =
          new InvitesApi(server.getAddress()).createBoardInvite(Role.VIEWER, "").join().key();
      try (BotLink viewer = BotLink.join(server.getAddress().withKey(key), "Ben")) {
        for (int count = 0; count < 5_000; count++) {
          viewer.link().setView(Rect.EMPTY);
        }
        assertThat(viewer.look(new Rect(0, 0, 9, 9)).getPrimaryTiles().getViewport().getTileCount())
            .isEqualTo(1);
      }
    }
  }

  @Test
  void uploadFollowsBoardThatWasRenamedWhileOffline() throws IOException {
    try (TestServer server = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory))) {
      BoardsApi boards = new BoardsApi(server.getAddress(), "Ada");
      BoardClient client =
          BoardClient.open(boards.createBoard("old").join(), "Bot").whenJoined().join();
      client.close();
      await().until(() -> !client.getReplica().isConnected());
      boards.renameBoard("old", "new").join();
      boards.createBoard("old").join();
      client.uploadPaste(new Command.Paste(Cells.of(3, 4), Command.Paste.Mode.ADD), _ -> {}).join();
      assertThat(boards.downloadPattern("new", null, null).join().cells())
          .isEqualTo(Cells.of(3, 4));
    }
  }

  private BoardClient openWithSameDeviceSecret(BoardAddress address) {
    return BoardClient.openWithTokens(address, "Ben", _ -> DeviceTokens.createToken(new byte[16]))
        .whenJoined()
        .join();
  }

  private void changeBoardsOnOtherPort(Consumer<BoardsApi> change) throws IOException {
    try (TestServer server = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory))) {
      change.accept(new BoardsApi(server.getAddress(), "Ada"));
    }
  }
}
