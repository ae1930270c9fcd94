package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Role;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.GroupCommitWriter;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The {@link AccessRepository} in the tables {@code invites}, {@code policies}, {@code rulings},
 * {@code host_names}, {@code group_boards} and {@code server}.
 */
final class SqliteAccessRepository implements AccessRepository {
  private static final Logger LOG = LoggerFactory.getLogger(SqliteAccessRepository.class);

  /** A purged board's rows may not have been deleted yet. */
  private static final String BOARD_IS_NOT_PURGED =
      "board NOT IN (SELECT board FROM catalog WHERE name IS NULL)";

  private final SqlSession sql;
  private final GroupCommitWriter.WriteQueue writeQueue;
  private final List<StoredInvite> invites;
  private final Map<Long, BoardPolicy> policies = new HashMap<>();
  private final List<RoleOverride> roleOverrides;
  private final List<HostName> hostNames;
  private final List<StoredGroup> groups;
  private volatile ServerRow serverRow;

  SqliteAccessRepository(SqlSession sql, GroupCommitWriter.WriteQueue writeQueue) {
    this.sql = sql;
    this.writeQueue = writeQueue;
    invites =
        sql.queryIntactRows(
            SqliteAccessRepository::readInvite,
            "SELECT * FROM invites WHERE board IS NULL OR " + BOARD_IS_NOT_PURGED);
    sql.queryList(
            row -> Map.entry(row.getLong("board"), readPolicyOrLock(row)),
            "SELECT * FROM policies WHERE " + BOARD_IS_NOT_PURGED)
        .forEach(entry -> policies.put(entry.getKey(), entry.getValue()));
    roleOverrides =
        sql.queryIntactRows(
            SqliteAccessRepository::readRoleOverride,
            "SELECT * FROM rulings WHERE " + BOARD_IS_NOT_PURGED + " ORDER BY rowid");
    hostNames =
        sql.queryIntactRows(
            row -> new HostName(SqlSession.getNullableLong(row, "board"), row.getString("name")),
            "SELECT * FROM host_names WHERE board IS NULL OR "
                + BOARD_IS_NOT_PURGED
                + " ORDER BY rowid");
    groups =
        sql.queryIntactRows(
            row ->
                new StoredGroup(
                    row.getLong("board"),
                    row.getLong("parent"),
                    row.getInt("number"),
                    SqlSession.getNullableLong(row, "invite")),
            "SELECT * FROM group_boards WHERE parent NOT IN (SELECT board FROM catalog WHERE name IS NULL) AND "
                + BOARD_IS_NOT_PURGED);
    serverRow = ServerRow.readOrReplace(sql);
  }

  byte[] getServerSecret() {
    return serverRow.secret().clone();
  }

  @Override
  public List<StoredInvite> getInitialInvites() {
    return invites;
  }

  @Override
  public List<StoredGroup> getInitialGroups() {
    return groups;
  }

  @Override
  public CompletableFuture<?> addGroups(List<StoredGroup> added) {
    return writeQueue.submitWrite(
        GroupCommitWriter.ROW_WEIGHT,
        () ->
            added.forEach(group ->
                sql.putRow(
                    "group_boards",
                    group.boardId(),
                    group.parentId(),
                    group.number(),
                    group.inviteId())));
  }

  @Override
  public Map<Long, BoardPolicy> getInitialPolicies() {
    return policies;
  }

  @Override
  public List<RoleOverride> getInitialRoleOverrides() {
    return roleOverrides;
  }

  @Override
  public List<HostName> getInitialHostNames() {
    return hostNames;
  }

  @Override
  public long getLastInviteId() {
    return serverRow.lastInviteId();
  }

  @Override
  public SharingState getSharingState() {
    return serverRow.sharingState();
  }

  @Override
  public synchronized StoredInvite createInvite(
      String key, @Nullable Long boardId, Role role, String label) {
    serverRow = serverRow.withLastInviteId(serverRow.lastInviteId() + 1);
    return new StoredInvite(serverRow.lastInviteId(), key, boardId, role, label);
  }

  @Override
  public synchronized CompletableFuture<?> addInvite(StoredInvite invite) {
    ServerRow updatedRow = serverRow;
    return writeQueue.submitWrite(
        GroupCommitWriter.ROW_WEIGHT,
        () -> {
          updatedRow.write(sql);
          sql.putRow(
              "invites",
              invite.id(),
              invite.key(),
              invite.boardId(),
              invite.role(),
              invite.label());
          sql.executeUpdate(
              "DELETE FROM invites WHERE id = ? AND board NOTNULL AND NOT " + BOARD_IS_NOT_PURGED,
              invite.id());
        });
  }

  @Override
  public CompletableFuture<?> removeInvite(StoredInvite invite) {
    return submitUpdate("DELETE FROM invites WHERE id = ?", invite.id());
  }

  @Override
  public void addHostName(HostName name) {
    var _ =
        writeQueue.submitWrite(
            GroupCommitWriter.ROW_WEIGHT,
            () -> sql.putRow("host_names", name.boardId(), name.name()));
  }

  @Override
  public void removeHostName(HostName name) {
    var _ =
        submitUpdate(
            "DELETE FROM host_names WHERE board IS ? AND name = ?", name.boardId(), name.name());
  }

  @Override
  public synchronized CompletableFuture<?> setSharingState(SharingState state) {
    ServerRow updatedRow = serverRow.withSharingState(state);
    serverRow = updatedRow;
    return writeQueue.submitWrite(GroupCommitWriter.ROW_WEIGHT, () -> updatedRow.write(sql));
  }

  private CompletableFuture<?> submitUpdate(String statement, @Nullable Object... values) {
    return writeQueue.submitWrite(
        GroupCommitWriter.ROW_WEIGHT, () -> sql.executeUpdate(statement, values));
  }

  private static StoredInvite readInvite(ResultSet row) throws SQLException {
    return new StoredInvite(
        row.getLong("id"),
        row.getString("key"),
        SqlSession.getNullableLong(row, "board"),
        StoredNames.parse(Role.class, row.getString("role")),
        row.getString("label"));
  }

  /** A damaged policy locks its board, until a host sets another. */
  private static BoardPolicy readPolicyOrLock(ResultSet row) throws SQLException {
    if (RowChecksum.hasValidChecksum(row)) {
      return readPolicy(row);
    }
    LOG.error(
        "The stored policy of board {} is damaged, so the board is locked.", row.getLong("board"));
    return new BoardPolicy(BoardPolicy.Lock.BOARD, 0, false, BoardPolicy.GuestAccess.NONE);
  }

  private static BoardPolicy readPolicy(ResultSet row) throws SQLException {
    return new BoardPolicy(
        StoredNames.parse(BoardPolicy.Lock.class, row.getString("lock")),
        row.getInt("allowance"),
        row.getBoolean("own_boards"),
        StoredNames.parse(BoardPolicy.GuestAccess.class, row.getString("guests")));
  }

  private static RoleOverride readRoleOverride(ResultSet row) throws SQLException {
    String role = row.getString("role");
    return new RoleOverride(
        row.getLong("board"),
        row.getLong("player"),
        role == null ? null : StoredNames.parse(Role.class, role),
        row.getString("name"),
        SqlSession.getNullableLong(row, "invite"),
        StoredNames.parse(Role.class, row.getString("base_role")),
        row.getLong("last_invite"));
  }
}
