package lifeboard.server.storage.sqlite;

import java.io.IOException;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.OSInfo;

/** SQLite's native library, which the driver extracts from the jar to a temporary file. */
public final class SqliteLibrary {
  private static final String DIRECTORY_PROPERTY = "org.sqlite.tmpdir";

  private SqliteLibrary() {}

  /**
   * Loads the library and deletes its file at once. The driver would delete it only on a normal
   * exit, not when the process halts or is killed. Call it before any database is opened.
   */
  public static void load() throws IOException {
    if (OSInfo.getOSName().equals("Windows")) {
      // A loaded DLL cannot be deleted.
      return;
    }
    String parent = System.getProperty(DIRECTORY_PROPERTY, System.getProperty("java.io.tmpdir"));
    try (TemporaryDirectory directory = TemporaryDirectory.createIn(Path.of(parent))) {
      System.setProperty(DIRECTORY_PROPERTY, directory.path().toString());
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new IOException(
          "Cannot load SQLite's native library from %s, which must be writable and allow execution (-D%s=DIR chooses another directory): %s"
              .formatted(parent, DIRECTORY_PROPERTY, e),
          e);
    } finally {
      System.setProperty(DIRECTORY_PROPERTY, parent);
    }
  }
}
