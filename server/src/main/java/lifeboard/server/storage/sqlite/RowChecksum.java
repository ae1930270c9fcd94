package lifeboard.server.storage.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.zip.CRC32C;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;
import org.sqlite.Function;
import org.sqlite.core.Codes;

/**
 * The checksum in a row's last column, because SQLite itself does not notice a changed value.
 *
 * <p>It is the CRC-32C of the other columns in order. Each is a byte with SQLite's type code, then
 * 64 big-endian bits: an integer, a real's IEEE 754 bits, 0 for null, or the length of a blob or of
 * a UTF-8 text, whose bytes follow.
 */
final class RowChecksum {
  private static final byte[] NO_BYTES = {};

  private RowChecksum() {}

  /**
   * Booleans count as integers and enum constants as their {@link StoredNames}, as {@link
   * SqlSession} stores them.
   */
  static long computeChecksum(@Nullable Object... values) {
    CRC32C crc = new CRC32C();
    ByteBuffer header = ByteBuffer.allocate(1 + Long.BYTES);
    for (Object value : values) {
      switch (value) {
        case null -> addValue(crc, header, Codes.SQLITE_NULL, 0, NO_BYTES);
        case Boolean flag -> addValue(crc, header, Codes.SQLITE_INTEGER, flag ? 1 : 0, NO_BYTES);
        case Double real ->
            addValue(crc, header, Codes.SQLITE_FLOAT, Double.doubleToLongBits(real), NO_BYTES);
        case Number integer ->
            addValue(crc, header, Codes.SQLITE_INTEGER, integer.longValue(), NO_BYTES);
        case byte[] blob -> addValue(crc, header, Codes.SQLITE_BLOB, blob.length, blob);
        default -> {
          String text =
              value instanceof Enum<?> constant ? StoredNames.getName(constant) : (String) value;
          byte[] utf8 = text.getBytes(UTF_8);
          addValue(crc, header, Codes.SQLITE_TEXT, utf8.length, utf8);
        }
      }
    }
    return crc.getValue();
  }

  /** Checks a row that was selected with all its columns. A row with no checksum passes. */
  static boolean hasValidChecksum(ResultSet row) throws SQLException {
    @Nullable Object[] values = new Object[row.getMetaData().getColumnCount() - 1];
    for (int i = 0; i < values.length; i++) {
      values[i] = row.getObject(i + 1);
    }
    Object stored = row.getObject(values.length + 1);
    return stored == null
        || (stored instanceof Number checksum && checksum.longValue() == computeChecksum(values));
  }

  /**
   * Throws a {@link StorageException} unless the row {@link #hasValidChecksum}. {@code subject}
   * begins the message.
   */
  static void verifyRow(ResultSet row, String subject) throws SQLException {
    if (!hasValidChecksum(row)) {
      throw StorageException.ofDamage(subject + " does not match its checksum");
    }
  }

  /** Returns a function that takes a row's other columns, for migrations. */
  static Function createSqlFunction() {
    return new SqlFunction();
  }

  private static void addValue(
      CRC32C crc, ByteBuffer header, int typeCode, long bits, byte[] content) {
    crc.update(header.clear().put((byte) typeCode).putLong(bits).flip());
    crc.update(content);
  }

  private static final class SqlFunction extends Function {
    @Override
    protected void xFunc() throws SQLException {
      @Nullable Object[] values = new Object[args()];
      for (int i = 0; i < values.length; i++) {
        values[i] =
            switch (value_type(i)) {
              case Codes.SQLITE_INTEGER -> value_long(i);
              case Codes.SQLITE_FLOAT -> value_double(i);
              case Codes.SQLITE_TEXT -> value_text(i);
              case Codes.SQLITE_BLOB -> value_blob(i);
              default -> null;
            };
      }
      result(computeChecksum(values));
    }
  }
}
