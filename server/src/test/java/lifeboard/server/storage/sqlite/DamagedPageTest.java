package lifeboard.server.storage.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.server.Server;
import lifeboard.server.ServerOptions;
import lifeboard.server.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Overwrites each page of a real database in turn, and starts a server on the result. */
@Timeout(180)
class DamagedPageTest {
  private static final int PAGE_BYTES = 4_096;
  private static final List<String> BOARDS = List.of("main", "one", "two");

  @TempDir Path root;
  private final List<String> expectedRle = new ArrayList<>();

  @Test
  void servesCorrectBoardOrStorageErrorForAnyDamagedPage() throws IOException {
    Path original = createDatabase();
    Map<Long, String> ownerByPage = readPageOwners(original);
    assertThat(ownerByPage.values()).contains("pieces", "edits", "snapshots", "catalog", "server");
    int refusalCount = 0;
    for (Map.Entry<Long, String> page : ownerByPage.entrySet()) {
      Path dataDirectory = Files.createDirectory(root.resolve("page-" + page.getKey()));
      try (RandomAccessFile file =
          new RandomAccessFile(
              Files.copy(original, dataDirectory.resolve("boards.db")).toFile(), "rw")) {
        file.seek((page.getKey() - 1) * PAGE_BYTES);
        file.write("U".repeat(PAGE_BYTES).getBytes(UTF_8));
      }
      try (Server server = Server.start(ServerOptions.ofLoopback(0, dataDirectory))) {
        int damagedCount = countDamagedBoards(server);
        refusalCount += damagedCount;
        if (page.getValue().equals("overflow")) {
          assertThat(damagedCount).as("page %s", page).isLessThanOrEqualTo(1);
        }
        assertThat(TestClient.httpRequest(server, "PUT /boards/new", null, "").statusCode())
            .isEqualTo(200);
        assertThat(TestClient.httpRequest(server, "PUT /boards/new.rle", null, "3o!").statusCode())
            .as("page %s", page)
            .isEqualTo(200);
      }
    }
    assertThat(refusalCount).isPositive();
  }

  /**
   * Returns the number of boards that fail with a storage error, and asserts that the others are
   * correct.
   */
  private int countDamagedBoards(Server server) {
    int damagedCount = 0;
    for (int i = 0; i < BOARDS.size(); i++) {
      HttpResponse<String> response =
          TestClient.httpGet(server, "/boards/" + BOARDS.get(i) + ".rle");
      if (response.statusCode() == 404) {
        response = TestClient.httpGet(server, "/boards/damaged-" + (i + 1) + ".rle");
      }
      if (response.statusCode() == 200) {
        assertThat(response.body()).isEqualTo(expectedRle.get(i));
      } else {
        assertThat(response.headers().firstValue(LifeboardHeaders.ERROR_CODE)).hasValue("storage");
        damagedCount++;
      }
    }
    return damagedCount;
  }

  private Path createDatabase() throws IOException {
    Path dataDirectory = root.resolve("original");
    try (Server server = Server.start(ServerOptions.ofLoopback(0, dataDirectory))) {
      for (int i = 0; i < BOARDS.size(); i++) {
        String path = "/boards/" + BOARDS.get(i);
        TestClient.httpRequest(server, "PUT " + path, null, "");
        StringWriter soup = new StringWriter();
        Rle.write(Pattern.of(Soup.generateCells(new Rect(0, 0, 256, 192), 0.5, i)), soup);
        TestClient.httpRequest(server, "PUT " + path + ".rle", null, soup.toString());
        TestClient.httpRequest(server, "POST " + path + ".rle?x=300&y=0", null, "3o!");
        expectedRle.add(TestClient.httpGet(server, path + ".rle").body());
      }
    }
    return dataDirectory.resolve("boards.db");
  }

  /**
   * Returns the table or index that owns each page, except for the schema's pages, without which
   * nothing can be read.
   */
  private static Map<Long, String> readPageOwners(Path database) {
    Map<Long, String> ownerByPage = new TreeMap<>();
    try (SqlSession sql = SqlSession.open(database, false)) {
      sql.queryList(
              row -> Map.entry(row.getLong(1), row.getString(2)),
              "SELECT pageno, iif(pagetype = 'overflow', pagetype, name) FROM dbstat WHERE name != 'sqlite_schema'")
          .forEach(page -> ownerByPage.put(page.getKey(), page.getValue()));
    }
    return ownerByPage;
  }
}
