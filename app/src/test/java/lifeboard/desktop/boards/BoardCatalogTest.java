package lifeboard.desktop.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Edges;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.local.CredentialStore;
import lifeboard.local.DeviceIdentity;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.server.ServerOptions;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class BoardCatalogTest {
  @Test
  void editorRemainsHostOfOwnCopyAfterRestart(@TempDir Path data) throws IOException {
    var options =
        new ServerOptions.Deployment(false, false, null, "https://life.example", false, null, null);
    try (EmbeddedServer server =
            EmbeddedServer.start(new ServerOptions("127.0.0.1", 0, data, options));
        BoardClient teacher = BoardClient.open(server.getAddress(), "Ada").whenJoined().join()) {
      teacher
          .send(
              Command.Govern.ofDifference(
                  BoardPolicy.DEFAULT,
                  new BoardPolicy(BoardPolicy.Lock.NONE, 0, true, BoardPolicy.GuestAccess.NONE)))
          .join();
      BoardAddress lesson =
          server
              .getAddress()
              .withKey(teacher.inviter().createBoardInvite(Role.EDITOR, "").join().key());
      SettingsStore settings = new SettingsStore(data.resolve("settings"));
      new CredentialStore(settings).recordJoin(lesson, Role.EDITOR);
      BoardCatalog.of(lesson, "Grace", new CredentialStore(settings))
          .copyBoard("main", null, "mine")
          .join();
      settings.flush();

      CredentialStore reloadedCredentials =
          new CredentialStore(new SettingsStore(data.resolve("settings")));
      BoardCatalog boards = BoardCatalog.of(lesson.withKey(null), "Grace", reloadedCredentials);
      assertThat(boards.listBoards().boards())
          .extracting(BoardListResponse.Entry::name)
          .containsExactlyInAnyOrder("main", "mine");
      assertThat(boards.resolveAddress("main")).isEqualTo(lesson);

      // Joining with a less privileged key must not overwrite the host key.
      reloadedCredentials.recordJoin(lesson.withBoard("mine"), Role.EDITOR);
      // Nor must joining another board as a guest with the host key.
      reloadedCredentials.recordJoin(boards.resolveAddress("mine").withBoard("main"), Role.VIEWER);
      assertThat(reloadedCredentials.hasOwnerKey(lesson.withBoard("mine"))).isTrue();
      try (BoardClient ownerClient =
          BoardClient.open(boards.resolveAddress("mine"), "Grace").whenJoined().join()) {
        assertThat(ownerClient.getReplica().permissions().role()).isEqualTo(Role.HOST);
      }
      reloadedCredentials.settingsStore().flush();
    }
  }

  @Test
  void demotedEditorCannotCreateBoard(@TempDir Path data) throws IOException {
    SettingsStore settings = new SettingsStore(data.resolve("settings"));
    try (EmbeddedServer server = EmbeddedServer.start(ServerTestBase.createSharedOptions(data));
        BoardClient teacher = BoardClient.open(server.getAddress(), "Ada").whenJoined().join()) {
      teacher.send(new Command.Govern(null, null, true, null)).join();
      BoardAddress lesson =
          server
              .getAddress()
              .withKey(teacher.inviter().createBoardInvite(Role.EDITOR, "").join().key());
      try (BoardClient editor =
          BoardClient.openWithTokens(
                  lesson, "Grace", new DeviceIdentity(settings)::createTokenForServer)
              .whenJoined()
              .join()) {
        teacher
            .send(new Command.Appoint(editor.getReplica().localPlayer().id(), Role.VIEWER))
            .join();
      }
      assertThatThrownBy(
              BoardCatalog.of(lesson, "Grace", new CredentialStore(settings)).createBoard("mine")
                  ::join)
          .cause()
          .isInstanceOfSatisfying(
              Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.FORBIDDEN));
      settings.flush();
    }
  }

  @Test
  void editorCreatesThreeDimensionalBoard(@TempDir Path data) throws IOException {
    SettingsStore settings = new SettingsStore(data.resolve("settings"));
    try (EmbeddedServer server = EmbeddedServer.start(ServerTestBase.createSharedOptions(data));
        BoardClient teacher = BoardClient.open(server.getAddress(), "Ada").whenJoined().join()) {
      teacher.send(new Command.Govern(null, null, true, null)).join();
      BoardAddress lesson =
          server
              .getAddress()
              .withKey(teacher.inviter().createBoardInvite(Role.EDITOR, "").join().key());
      BoardCatalog boards = BoardCatalog.of(lesson, "Grace", new CredentialStore(settings));

      boards
          .createBoard(
              "cube", new NewBoardForm(true, "4", "5", "6", Edges.WRAP, VolumeRule.BAYS_4555))
          .join();

      assertThat(boards.listBoards().boards())
          .extracting(BoardListResponse.Entry::depth)
          .containsExactlyInAnyOrder(null, 6);
      settings.flush();
    }
  }
}
