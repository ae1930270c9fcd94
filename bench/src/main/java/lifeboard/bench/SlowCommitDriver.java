package lifeboard.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Properties;
import org.sqlite.JDBC;
import org.sqlite.SQLiteCommitListener;
import org.sqlite.SQLiteConnection;

/** SQLite JDBC driver that delays each commit, to simulate a slow disk. */
final class SlowCommitDriver extends JDBC implements SQLiteCommitListener {
  private final int commitDelayMillis;

  private SlowCommitDriver(int commitDelayMillis) {
    this.commitDelayMillis = commitDelayMillis;
  }

  static void install(int commitDelayMillis) throws SQLException {
    if (commitDelayMillis > 0) {
      DriverManager.deregisterDriver(DriverManager.getDriver("jdbc:sqlite:"));
      DriverManager.registerDriver(new SlowCommitDriver(commitDelayMillis));
    }
  }

  @Override
  public Connection connect(String url, Properties settings) throws SQLException {
    SQLiteConnection connection = createConnection(url, settings);
    connection.addCommitListener(this);
    return connection;
  }

  @Override
  public void onCommit() {
    Timing.sleep(Duration.ofMillis(commitDelayMillis));
  }

  @Override
  public void onRollback() {}
}
