/**
 * The SQLite implementation of {@link lifeboard.server.storage.Store}, with its schema migrations,
 * row checksums, repair and backups. All SQL is in this package.
 *
 * <p>After the store has opened, only the writer thread uses the write connection. Readers take
 * turns on a second connection.
 */
@NullMarked
package lifeboard.server.storage.sqlite;

import org.jspecify.annotations.NullMarked;
