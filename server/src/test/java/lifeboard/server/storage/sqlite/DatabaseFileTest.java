package lifeboard.server.storage.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.server.Server;
import lifeboard.server.ServerOptions;
import lifeboard.server.ServerTestBase;
import lifeboard.server.TestClient;
import lifeboard.server.storage.DataDirectory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class DatabaseFileTest {
  @TempDir Path root;
  private Path dataDirectory;
  private Path database;

  @BeforeEach
  void createDataDirectory() throws IOException {
    dataDirectory = Files.createDirectory(root.resolve("my boards 100% #1"));
    database = dataDirectory.resolve("boards.db");
    copySampleDatabase(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void opensEveryFormatWithoutLoss(int format) throws IOException {
    copySampleDatabase(format);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "garden")) {
      assertThat(
              MessageCodec.fromJson(
                      TestClient.httpGet(server, "/boards").body(), BoardListResponse.class)
                  .boards())
          .containsExactly(
              new BoardListResponse.Entry("garden", 0, 200, 100, 8, 5, false),
              new BoardListResponse.Entry("main", 0, 40, 25, 0, 1, false));
      Cells glider = Rle.parse("bo$2bo$3o!").cells();
      Pattern current = Rle.parse(TestClient.httpGet(server, "/boards/garden.rle").body());
      assertThat(current)
          .isEqualTo(
              new Pattern(
                  glider.translate(64, 64),
                  new Geometry(200, 100, Edges.WRAP),
                  Rule.parse("B36/S23"),
                  "Garden",
                  "Ada",
                  List.of("A comment"),
                  8));
      assertThat(Rle.parse(TestClient.httpGet(server, "/boards/garden.rle?at=2").body()).cells())
          .isEqualTo(glider.translate(62, 62));

      peer.send(new ClientMessage.Hello(1, "Ada", "a-token-for-the-test"));
      assertThat(peer.nextMessage(ServerMessage.Status.class).rate()).isEqualTo(Rate.MAX);
      ServerMessage.BoardMetadata about = peer.nextMessage(ServerMessage.BoardMetadata.class);
      assertThat(about.keepRunning()).isTrue();
      assertThat(about.notes())
          .extracting(ServerMessage.BoardMetadata.Note::text)
          .containsExactly("Grüße");
      assertThat(about.bookmarks())
          .containsExactly(new ServerMessage.BoardMetadata.Bookmark("halfway", 6, 4));
      peer.send(new ClientMessage.Request(2, new Command.Next(8L)));
      assertThat(peer.nextMessage(ServerMessage.Ack.class))
          .isEqualTo(new ServerMessage.Ack(2, 8, 10));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void amendsMigratedBoardBackToItsLastOldEdit(int format) throws IOException {
    copySampleDatabase(format);
    Cells block = Cells.createFilled(new Rect(3, 3, 2, 2));
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "garden")) {
      Cells before = Rle.parse(TestClient.httpGet(server, "/boards/garden.rle").body()).cells();
      peer.send(new ClientMessage.Hello(1, "Ada", null));
      long playerId = peer.nextMessage(ServerMessage.Welcome.class).you().id();
      peer.send(
          new ClientMessage.Request(
              1, new Command.Paste(block, Command.Paste.Mode.ADD).withGeneration(0)));
      peer.send(new ClientMessage.Request(2, new Command.History(null, null)));

      assertThat(peer.nextMessage(ServerMessage.Ack.class))
          .isEqualTo(new ServerMessage.Ack(1, 8, 11));
      assertThat(Rle.parse(TestClient.httpGet(server, "/boards/garden.rle").body()).cells())
          .isEqualTo(before.union(block));
      assertThat(peer.nextMessage(ServerMessage.Ack.class).timeline().marks())
          .extracting(Timeline.EditMarker::moment, Timeline.EditMarker::player)
          .containsExactly(tuple(0L, null), tuple(1L, null), tuple(2L, null), tuple(11L, playerId));
    }
  }

  @Test
  void rejectsRevertOfEditFromOlderFormat() throws IOException {
    copySampleDatabase(3);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "garden")) {
      peer.send(new ClientMessage.Hello(1, "Ada", null));
      peer.send(new ClientMessage.Request(1, new Command.Revert(null, null, 2L)));

      assertThat(peer.nextMessage(ServerMessage.ErrorMessage.class).code())
          .isEqualTo(ErrorCode.FORGOTTEN);
    }
  }

  @Test
  void formatFourKeepsRedoStackAndHeldPaste() throws IOException {
    copySampleDatabase(4);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "main")) {
      Cells before = Rle.parse(TestClient.httpGet(server, "/boards/main.rle").body()).cells();
      peer.send(new ClientMessage.Hello(1, "Ada", "the-token-of-an-author"));
      peer.send(new ClientMessage.Request(100, new Command.Redo()));
      peer.send(new ClientMessage.Request(101, new Command.Release()));
      assertThat(peer.nextMessage(ServerMessage.Ack.class).id()).isEqualTo(100);
      assertThat(peer.nextMessage(ServerMessage.Ack.class).id()).isEqualTo(101);

      assertThat(Rle.parse(TestClient.httpGet(server, "/boards/main.rle").body()).cells())
          .isEqualTo(
              before.union(Cells.createFilled(new Rect(30, 20, 2, 2))).union(Cells.of(35, 10)));
    }
  }

  @Test
  void formatFiveKeepsStatesRuleAndShift() throws IOException {
    copySampleDatabase(5);
    try (Server server = startServer()) {
      Pattern board = Rle.parse(TestClient.httpGet(server, "/boards/main.rle").body());

      assertThat(board.geometry()).isEqualTo(new Geometry(40, 25, Edges.WRAP, 3, 0));
      assertThat(board)
          .isEqualTo(
              Rle.parse(
                  """
                  #CXRLE Pos=-18,-10 Gen=1
                  x = 29, y = 19, rule = LifeHistory:T40+3,25
                  B2D.F7$9.A$8.BAB$9.A9$28.D!
                  """));
    }
  }

  @Test
  void formatSixKeepsOwnersOfCellsAndColoursOfPlayers() throws IOException {
    copySampleDatabase(6);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "main")) {
      peer.send(new ClientMessage.Hello(1, "Ben", "the-token-of-the-second"));

      assertThat(peer.nextMessage(ServerMessage.Welcome.class).you().colour()).isEqualTo(1);
      assertThat(
              Rle.parse(TestClient.httpGet(server, "/boards/main.rle?colours=true").body())
                  .cells()
                  .translateToOrigin())
          .isEqualTo(
              Rle.parse("x = 5, y = 1, rule = B3/S23Colours\nI.A.B!").cells().translateToOrigin());
    }
  }

  @Test
  void formatSixKeepsMatchBankAndLeaderboard() throws IOException {
    copySampleDatabase(6);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "game")) {
      peer.send(new ClientMessage.Hello(1, "Ada", "the-token-of-the-first"));
      MatchStatus match = peer.nextMessage(MatchStatus.class);

      assertThat(match.settings())
          .isEqualTo(new MatchSettings(MatchMode.ROUND, 30, 10, 96, 10, 20, 50, 0));
      assertThat(match.phase()).isEqualTo(MatchPhase.FINISHED);
      assertThat(match.winners()).containsExactly(2);
      assertThat(match.seats())
          .extracting(MatchStatus.Seat::name, MatchStatus.Seat::team, MatchStatus.Seat::bot)
          .containsExactly(tuple("Ada", 2, false), tuple("Ben", 5, true));
      assertThat(match.leaderboard())
          .extracting(MatchStatus.Standing::name, MatchStatus.Standing::wins)
          .containsExactly(tuple("Ada", 1), tuple("Ben", 0));
      assertThat(peer.nextMessage(MatchBank.class).balance()).isEqualTo(16);
    }
  }

  @Test
  void formatSixKeepsVolume() throws IOException {
    copySampleDatabase(6);
    try (Server server = startServer();
        TestClient peer = new TestClient(server, "cube")) {
      peer.send(new ClientMessage.Hello(1, "Ada", null));
      assertThat(peer.nextMessage(ServerMessage.Status.class).depth()).isEqualTo(12);
      peer.send(new ClientMessage.Request(1, new Command.Release()));
      peer.nextMessage(ServerMessage.Ack.class);
      peer.send(
          new ClientMessage.Request(
              2, SliceCommands.withSlice(new Command.Locate(), new Slice(Axis.Z, 5))));

      assertThat(peer.nextMessage(ServerMessage.Ack.class).bounds())
          .isEqualTo(new Rect(3, 4, 5, 3));
    }
  }

  @Test
  void migrationDoesNotRecomputeChecksumOfDamagedRow() throws IOException {
    copySampleDatabase(3);
    try (SqlSession sql = SqlSession.open(database, false)) {
      sql.executeUpdate("UPDATE notes SET text = 'damaged'");

      SchemaMigrator.migrateSchema(sql);

      assertThat(sql.queryList(RowChecksum::hasValidChecksum, "SELECT * FROM notes"))
          .containsExactly(false);
    }
  }

  @Test
  void formatThreeKeepsDeletedBoard() throws IOException {
    copySampleDatabase(3);
    try (Server server = startServer()) {
      DeletedBoardListResponse.Entry deleted =
          MessageCodec.fromJson(
                  TestClient.httpGet(server, "/trash").body(), DeletedBoardListResponse.class)
              .deleted()
              .getFirst();
      assertThat(deleted.name()).isEqualTo("compost");
      // Its deletion time is far in the future, so that it never expires.
      assertThat(
              TestClient.httpRequest(server, "POST /trash/" + deleted.id() + "/recover", null, "")
                  .statusCode())
          .isEqualTo(200);
      Pattern recoveredBoard = Rle.parse(TestClient.httpGet(server, "/boards/compost.rle").body());
      assertThat(recoveredBoard.cells()).isEqualTo(Rle.parse("3o3$2o!").cells());
      assertThat(recoveredBoard.generation()).isEqualTo(500);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void keepsInvitesPolicyAndRoleOverrides(int format) throws IOException {
    copySampleDatabase(format);
    try (Server server = Server.start(ServerTestBase.createSharedOptions(dataDirectory))) {
      String editorKey = "V1Y0-BGWB-X8PH";
      assertThat(
              MessageCodec.fromJson(
                      TestClient.httpRequest(server, "GET /invites", "FKES-QYFA-6YBF", "").body(),
                      InviteListResponse.class)
                  .invites())
          .extracting(Invite::key, Invite::board, Invite::role, Invite::label)
          .containsExactly(
              tuple("FKES-QYFA-6YBF", null, Role.HOST, ""),
              tuple(editorKey, null, Role.EDITOR, ""),
              tuple("KNQ6-YVM5-6XXF", null, Role.VIEWER, ""),
              tuple("5HNV-B3BR-TZFS", "garden", Role.EDITOR, "Grüße"));

      TestClient demoted = new TestClient(server, "garden");
      demoted.send(new ClientMessage.Hello(1, "Ben", "the-token-of-a-viewer", editorKey));
      assertThat(demoted.nextMessage(Permissions.class))
          .isEqualTo(
              new Permissions(
                  Role.VIEWER,
                  false,
                  new BoardPolicy(
                      BoardPolicy.Lock.CLOCK, 50, true, BoardPolicy.GuestAccess.VIEWER)));

      TestClient removed = new TestClient(server, "garden");
      removed.send(new ClientMessage.Hello(1, "Cy", "the-token-of-one-removed", editorKey));
      assertThat(removed.nextMessage(ServerMessage.ErrorMessage.class).code())
          .isEqualTo(ErrorCode.REMOVED);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void filesWithKeysAreReadableOnlyByOwner() throws IOException {
    try (Server server = Server.start(ServerTestBase.createSharedOptions(dataDirectory));
        Stream<Path> files = Files.list(dataDirectory)) {
      assertThat(DataDirectory.readServerAddress(dataDirectory))
          .isEqualTo(server.getOwnerAddress());
      assertThat(
              files.filter(file ->
                  !Set.of("lock", "boards.db-shm", "initialized", "reserved-space")
                      .contains(file.getFileName().toString())))
          .hasSize(3)
          .allSatisfy(file ->
              assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                  .as("%s", file)
                  .isEqualTo("rw-------"));
    }
  }

  @Test
  void rejectsSecondServerUntilFirstCloses() throws IOException {
    try (Server first = startServer()) {
      assertThatThrownBy(this::startServer).hasMessageContaining("in use by another Lifeboard");
      assertThat(DataDirectory.readServerAddress(dataDirectory))
          .isEqualTo("127.0.0.1:" + first.getPort());
    }
    startServer().close();
  }

  @ParameterizedTest
  @CsvSource({
    "0, is damaged",
    "60, newer Lifeboard",
    "68, not a Lifeboard database",
    "100, is damaged"
  })
  void rejectsUnusableDatabaseWithoutModifyingIt(int offset, String expectedMessage)
      throws IOException {
    byte[] bytes = Files.readAllBytes(database);
    Arrays.fill(bytes, offset, offset + 4, (byte) 0x55);
    Files.write(database, bytes);
    assertThatThrownBy(this::startServer)
        .hasMessageContaining(expectedMessage)
        .hasMessageContaining("boards.db");
    assertThat(database).hasBinaryContent(bytes);
  }

  @Test
  void rejectsEmptyDatabase() throws IOException {
    Files.write(database, new byte[0]);
    assertThatThrownBy(this::startServer).hasMessageContaining("boards.db is empty");
    assertThat(database).isEmptyFile();
  }

  @Test
  void rejectsInitializedDirectoryWithoutDatabase() throws IOException {
    startServer().close();
    Files.delete(database);
    assertThatThrownBy(this::startServer).hasMessageContaining("boards.db is missing");
  }

  @Test
  void checksChunksOfLargeDatabaseOnlyWhenThorough() throws IOException {
    try (SqlSession sql = SqlSession.open(database, false)) {
      sql.executeScript(
          "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; INSERT INTO pieces VALUES (999, 0, zeroblob(270000000))");
    }
    try (RandomAccessFile file = new RandomAccessFile(database.toFile(), "rw")) {
      file.seek(4096 * 1_000);
      file.writeInt(0x55555555);
    }
    try (SqlSession sql = SqlSession.open(database, true)) {
      assertThat(DatabaseValidator.findDamage(sql, false)).isNull();
      assertThat(DatabaseValidator.findDamage(sql, true)).isNotNull();
    }
  }

  /**
   * Installs a database that was written in {@code format}. Every later release must open it
   * without loss.
   */
  private void copySampleDatabase(int format) throws IOException {
    try (InputStream sample =
        new GZIPInputStream(getClass().getResourceAsStream("format-" + format + ".db.gz"))) {
      Files.copy(sample, database, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private Server startServer() throws IOException {
    return Server.start(ServerOptions.ofLoopback(0, dataDirectory));
  }
}
