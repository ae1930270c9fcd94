package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;

class ShutdownTest extends ServerTestBase {
  @Test
  void completesNormallyWhenFinalStateIsStored() {
    runBoard();
    server.close();
    assertThat(server.getTerminationFuture()).isCompleted();
  }

  @Test
  void completesExceptionallyWhenFinalStateCannotBeStored() throws SQLException {
    runBoard();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + dataDirectory.resolve("boards.db"));
        Statement statement = database.createStatement()) {
      statement.execute("BEGIN IMMEDIATE");
      server.close();
    }
    assertThat(server.getTerminationFuture()).isCompletedExceptionally();
  }

  private void runBoard() {
    TestClient client = TestClient.join(server, "Ada");
    client.sendAndWaitForAck(new Command.Randomize(0.5, new Rect(0, 0, 20, 20), 3L));
    client.sendAndWaitForAck(new Command.Go());
  }
}
