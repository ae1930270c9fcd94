package lifeboard.server.storage.sqlite;

import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import org.sqlite.SQLiteErrorCode;

/** Wraps and classifies an {@link SQLException}. It does not leave this package. */
final class UncheckedSqlException extends RuntimeException {
  /** The primary result codes after which the same statement may succeed later. */
  private static final Set<SQLiteErrorCode> TRANSIENT_ERRORS =
      EnumSet.of(
          SQLiteErrorCode.SQLITE_BUSY,
          SQLiteErrorCode.SQLITE_CANTOPEN,
          SQLiteErrorCode.SQLITE_FULL,
          SQLiteErrorCode.SQLITE_IOERR,
          SQLiteErrorCode.SQLITE_LOCKED,
          SQLiteErrorCode.SQLITE_NOMEM,
          SQLiteErrorCode.SQLITE_PERM,
          SQLiteErrorCode.SQLITE_PROTOCOL,
          SQLiteErrorCode.SQLITE_READONLY);

  private final SQLiteErrorCode code;
  private final String reason;

  UncheckedSqlException(SQLException cause) {
    super(cause);
    code = SQLiteErrorCode.getErrorCode(cause.getErrorCode());
    reason =
        String.valueOf(cause.getMessage()).replaceFirst("(?s)^\\[SQLITE[^(]*\\((.*)\\)$", "$1");
  }

  /** Returns SQLite's message without the driver's prefix, such as "database or disk is full". */
  String getReason() {
    return reason;
  }

  boolean isTransient() {
    return TRANSIENT_ERRORS.contains(code);
  }

  boolean isDiskFull() {
    return code == SQLiteErrorCode.SQLITE_FULL;
  }

  boolean isCorruption() {
    return code == SQLiteErrorCode.SQLITE_CORRUPT || code == SQLiteErrorCode.SQLITE_NOTADB;
  }
}
