package lifeboard.desktop.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BoardsApi;
import lifeboard.local.CredentialStore;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.LocalServerManager;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** In each test an editor, with a server-wide invite, has created the board "mine". */
@Timeout(60)
class DeletedBoardsTest {
  @TempDir Path directory;
  private EmbeddedServer server;
  private BoardClient serverHost;
  private BoardsApi hostBoards;
  private BoardAddress editorAddress;
  private BoardAddress ownAddress;
  private SettingsStore settings;

  @BeforeEach
  void createOwnBoard() throws IOException {
    server = EmbeddedServer.start(ServerTestBase.createSharedOptions(directory.resolve("data")));
    serverHost = BoardClient.open(server.getAddress(), "Ada").whenJoined().join();
    hostBoards = serverHost.boards();
    setGuests(BoardPolicy.GuestAccess.NONE);
    editorAddress =
        server
            .getAddress()
            .withKey(serverHost.inviter().createServerInvite(Role.EDITOR, "").join().key());
    settings = new SettingsStore(directory.resolve("settings"));
    openCatalog().createBoard("mine").join();
    ownAddress = openCatalog().resolveAddress("mine");
  }

  @AfterEach
  void closeServer() {
    serverHost.close();
    server.close();
    settings.flush();
  }

  @Test
  void creatorRecoversBoardAfterRestart() {
    openCatalog().deleteBoard("mine").join();
    assertThat(listNames(openCatalog())).containsExactly("main");
    getOnlyDeleted().recoverAs("mine").join();
    assertOwns("mine", ownAddress);
  }

  @Test
  void keySurvivesReuseOfName() {
    hostBoards.deleteBoard("mine").join();
    openCatalog().createBoard("mine").join();
    BoardAddress second = openCatalog().resolveAddress("mine");
    assertThat(second).isNotEqualTo(ownAddress);

    getOnlyDeleted().recoverAs("first").join();
    assertOwns("first", ownAddress);
    assertOwns("mine", second);
  }

  @Test
  void keySurvivesRenameOfAnotherBoardToItsName() {
    hostBoards.deleteBoard("mine").join();
    openCatalog().createBoard("second").join();
    BoardAddress second = openCatalog().resolveAddress("second");
    openCatalog().renameBoard("second", "mine").join();

    getOnlyDeleted().recoverAs("second").join();
    assertOwns("second", ownAddress);
    assertOwns("mine", second);
  }

  @Test
  void creatorIsHostAfterServerHostRecoversUnderAnotherName() {
    openCatalog().deleteBoard("mine").join();
    openCatalog().createBoard("mine").join();
    hostBoards.recoverBoard(getOnlyDeleted().entry().id(), "first").join();
    assertOwns("first", ownAddress);
  }

  @Test
  void deletedBoardsKeyIsNotUsedForAnotherBoardOfSameName() {
    openCatalog().deleteBoard("mine").join();
    hostBoards.createBoard("mine").join();
    assertThat(openCatalog().resolveAddress("mine")).isEqualTo(editorAddress.withBoard("mine"));
  }

  @Test
  void deletedBoardsKeyIsNotAssignedToGuestBoard() {
    setGuests(BoardPolicy.GuestAccess.VIEWER);
    openCatalog().deleteBoard("mine").join();
    assertThat(openCatalog().resolveAddress("main")).isEqualTo(editorAddress);
    assertThat(getOnlyDeleted().entry().name()).isEqualTo("mine");
  }

  @Test
  void purgeRemovesSavedKey() throws IOException {
    openCatalog().deleteBoard("mine").join();
    getOnlyDeleted().purgeBoard().join();
    assertThat(openCatalog().listDeletedBoards()).isEmpty();
    assertThat(hostBoards.listDeletedBoards().join().deleted()).isEmpty();
    settings.flush();
    assertThat(directory.resolve("settings/settings.properties"))
        .content()
        .doesNotContain(ownAddress.key());
  }

  @Test
  void listingIsEmptyWhenOnlyKeyIsForDeletedBoard() {
    hostBoards.deleteBoard("mine").join();
    BoardCatalog boards = BoardCatalog.of(ownAddress, "Grace", new CredentialStore(settings));
    assertThat(listNames(boards)).isEmpty();
    assertThat(boards.listDeletedBoards()).hasSize(1);
  }

  @Test
  void localBoardIsRecoveredAfterRestart() throws IOException {
    CredentialStore credentials = new CredentialStore(settings);
    try (LocalServerManager home = new LocalServerManager(directory.resolve("home"))) {
      BoardCatalog boards = BoardCatalog.of(home.findOrStartServer(), "Ada", credentials);
      boards.createBoard("local").join();
      boards.deleteBoard("local").join();
    }
    try (LocalServerManager home = new LocalServerManager(directory.resolve("home"))) {
      BoardCatalog boards = BoardCatalog.of(home.findOrStartServer(), "Ada", credentials);
      boards.listDeletedBoards().getFirst().recoverAs("local").join();
      assertThat(listNames(boards)).containsExactly("local", "main");
      assertThat(credentials.listBoardsWithKeys(home.findOrStartServer())).isEmpty();
    }
  }

  private void setGuests(BoardPolicy.GuestAccess guests) {
    serverHost
        .send(
            Command.Govern.ofDifference(
                BoardPolicy.DEFAULT, new BoardPolicy(BoardPolicy.Lock.NONE, 0, true, guests)))
        .join();
  }

  /** Reads the settings from disk again and lists the boards, as a restarted program would. */
  private BoardCatalog openCatalog() {
    settings.flush();
    settings = new SettingsStore(directory.resolve("settings"));
    BoardCatalog boards = BoardCatalog.of(editorAddress, "Grace", new CredentialStore(settings));
    boards.listBoards();
    return boards;
  }

  private DeletedBoard getOnlyDeleted() {
    List<DeletedBoard> deleted = openCatalog().listDeletedBoards();
    assertThat(deleted).hasSize(1);
    return deleted.getFirst();
  }

  private void assertOwns(String name, BoardAddress expectedKey) {
    BoardCatalog boards = openCatalog();
    assertThat(boards.resolveAddress(name)).isEqualTo(expectedKey.withBoard(name));
    assertThat(new CredentialStore(settings).hasOwnerKey(boards.resolveAddress(name))).isTrue();
    try (BoardClient client =
        BoardClient.open(boards.resolveAddress(name), "Grace").whenJoined().join()) {
      assertThat(client.getReplica().permissions().role()).isEqualTo(Role.HOST);
    }
  }

  private static List<String> listNames(BoardCatalog boards) {
    return boards.listBoards().boards().stream().map(BoardListResponse.Entry::name).toList();
  }
}
