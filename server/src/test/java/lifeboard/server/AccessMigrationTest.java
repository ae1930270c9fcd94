package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.zip.GZIPInputStream;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a database of store format 2, whose board "garden" lets guests in as viewers. */
class AccessMigrationTest extends SharedServerTestBase {
  private static final String EDITOR_KEY = "V1Y0-BGWB-X8PH";
  private static final String PROMOTED_TOKEN = "the-token-of-a-viewer";
  private static final String REMOVED_TOKEN = "the-token-of-one-removed";

  @BeforeEach
  void openFormat2(@TempDir Path directory) throws IOException, SQLException {
    Path database = directory.resolve("boards.db");
    try (InputStream in =
        new GZIPInputStream(getClass().getResourceAsStream("storage/sqlite/format-2.db.gz"))) {
      Files.copy(in, database);
    }
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement statement = connection.createStatement()) {
      statement.executeUpdate("UPDATE rulings SET role = 'HOST' WHERE role = 'VIEWER'");
      statement.executeUpdate(
          "REPLACE INTO notes SELECT id, 1, 1, 'Homework', 'Ada', 0 FROM boards WHERE name = 'garden'");
    }
    dataDirectory = directory;
    restartServer();
  }

  @Test
  void promotionNeedsAnInvite() {
    assertThat(join("garden", EDITOR_KEY, PROMOTED_TOKEN).permissions().role())
        .isEqualTo(Role.HOST);
    assertThat(join("garden", null, PROMOTED_TOKEN).permissions().role()).isEqualTo(Role.VIEWER);
  }

  @Test
  void removalIsLiftedOnlyByNewInvite() {
    assertThat(joinExpectingError("garden", "5HNV-B3BR-TZFS", REMOVED_TOKEN))
        .isEqualTo(ErrorCode.REMOVED);
    assertThat(
            join("garden", createInvite(Role.EDITOR, "garden").key(), REMOVED_TOKEN)
                .permissions()
                .role())
        .isEqualTo(Role.EDITOR);
  }

  @Test
  void existingNotesAreHostOnly() {
    Command removal = new Command.Note(1, 1, null);
    assertThat(join("garden", EDITOR_KEY, null).tryCommand(removal)).isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(join("garden", getOwnerKey(), null).tryCommand(removal)).isNull();
  }
}
