package lifeboard.server.storage.sqlite;

import java.security.SecureRandom;
import java.util.List;
import lifeboard.server.storage.AccessRepository;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The single row of the table {@code server}. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the array is never changed.
record ServerRow(byte[] secret, AccessRepository.SharingState sharingState, long lastInviteId) {
  private static final Logger LOG = LoggerFactory.getLogger(ServerRow.class);
  private static final int SECRET_BYTES = 32;

  /** Replaces a damaged or missing row. Players then get new ids, and sharing is off. */
  static ServerRow readOrReplace(SqlSession sql) {
    List<ServerRow> intact =
        sql.queryIntactRows(
            row ->
                new ServerRow(
                    row.getBytes("secret"),
                    new AccessRepository.SharingState(
                        row.getBoolean("sharing"), row.getInt("shared_port")),
                    row.getLong("last_invite")),
            "SELECT * FROM server");
    if (!intact.isEmpty()) {
      return intact.getFirst();
    }
    LOG.error(
        "The server's stored secret is damaged or missing. Roles that hosts gave to players are lost.");
    byte[] secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    long lastInviteId =
        sql.queryLong(
            0,
            """
            SELECT max(id) FROM (SELECT id FROM invites
              UNION ALL SELECT creator FROM catalog UNION ALL SELECT last_invite FROM rulings)
            """);
    ServerRow replacement =
        new ServerRow(secret, new AccessRepository.SharingState(false, 0), lastInviteId);
    return sql.callInTransaction(() -> {
      replacement.write(sql);
      return replacement;
    });
  }

  ServerRow withSharingState(AccessRepository.SharingState state) {
    return new ServerRow(secret, state, lastInviteId);
  }

  ServerRow withLastInviteId(long id) {
    return new ServerRow(secret, sharingState, id);
  }

  void write(SqlSession sql) {
    sql.executeUpdate("DELETE FROM server");
    sql.putRow("server", secret, sharingState.port(), sharingState.enabled(), lastInviteId);
  }
}
