package lifeboard.server.limit;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SequencedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.server.memory.Lease;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the connection limits, in total and per address. Thread-safe.
 *
 * <p>A connection is <em>pending</em> until its role is known, and then <em>admitted</em> if it is
 * within the limits or can evict a lower {@link ConnectionPriority}. A new connection is never
 * rejected before that, since it may be a host's: when too many are pending, an older one is
 * dropped.
 */
public final class ConnectionLimiter {
  /** How far pending connections may exceed a limit. */
  static final int MAX_EXCESS = 256;

  private static final long BYTES_PER_CONNECTION = 3_500;

  /** Lets connections use about a third of the heap. */
  private static final long HEAP_BYTES_PER_CONNECTION = 10_000;

  /** The lowest priority first, and within it the newest connection. */
  private static final Comparator<Connection> EVICTION_ORDER =
      comparing((Connection connection) -> requireNonNull(connection.priority))
          .thenComparing(comparingLong((Connection connection) -> connection.id).reversed());

  /**
   * The maximum numbers of admitted connections.
   *
   * @param maxPerAddress limits both concurrent connections and new ones per second of each
   *     priority
   */
  public record ConnectionLimits(int maxTotal, int maxPerAddress) {
    public static final ConnectionLimits DEFAULT =
        new ConnectionLimits(
            (int) Math.min(20_000, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CONNECTION),
            500);
  }

  /** A handle to one connection. Its fields are guarded by the {@link ConnectionLimiter}. */
  public static final class Connection {
    private final long id;
    private final Runnable onDrop;
    private Consumer<ErrorInfo> onEvict = _ -> {};

    /** Null once the connection is closed or dropped. */
    private @Nullable AddressGroup group;

    /** Null while the connection is pending. */
    private @Nullable ConnectionPriority priority;

    private Connection(long id, Runnable onDrop) {
      this.id = id;
      this.onDrop = onDrop;
    }
  }

  /** The connections of one address. */
  private static final class AddressGroup {
    final String address;
    final SequencedSet<Connection> pending = new LinkedHashSet<>();
    final NavigableSet<Connection> admitted = new TreeSet<>(EVICTION_ORDER);
    final Map<ConnectionPriority, TokenBucket> rateLimiters =
        new EnumMap<>(ConnectionPriority.class);

    AddressGroup(String address) {
      this.address = address;
    }

    int getSize() {
      return pending.size() + admitted.size();
    }

    boolean hasAddressLimits() {
      return !address.isEmpty();
    }
  }

  private final ConnectionLimits limits;
  private final Scheduler scheduler;
  private final Lease lease;
  private final Map<String, AddressGroup> groups = new HashMap<>();
  private final NavigableSet<Connection> admitted = new TreeSet<>(EVICTION_ORDER);
  private final NavigableSet<AddressGroup> groupsByPendingCount =
      new TreeSet<>(
          comparingInt((AddressGroup group) -> group.pending.size())
              .thenComparing(group -> group.address));
  private int connectionCount;
  private int groupCountAfterSweep;
  private long nextId;

  /** {@code lease} is for the admitted connections. */
  public ConnectionLimiter(ConnectionLimits limits, Scheduler scheduler, Lease lease) {
    this.lease = lease;
    this.limits = limits;
    this.scheduler = scheduler;
  }

  /**
   * Returns the key for per-address limits. An IPv6 customer has a whole /64, which counts as one.
   */
  public static String toAddressKey(InetAddress address) {
    byte[] bytes = address.getAddress();
    if (bytes.length > 4 && !address.isLoopbackAddress()) {
      Arrays.fill(bytes, 8, bytes.length, (byte) 0);
    }
    return NetUtil.bytesToIpAddress(bytes);
  }

  public synchronized int getConnectionCount() {
    return connectionCount;
  }

  /**
   * Counts a new connection as pending, until {@link #removeConnection}.
   *
   * @param address empty if it is not known yet, or if no per-address limit applies
   * @param onDrop closes the connection; called under this object's lock, on any thread
   */
  public synchronized Connection registerConnection(String address, Runnable onDrop) {
    Connection connection = new Connection(nextId++, onDrop);
    addPending(connection, address);
    return connection;
  }

  /** Moves a pending connection to the address that a proxy has reported for it. */
  public synchronized void setAddress(Connection connection, String address) {
    if (connection.group != null) {
      removeConnection(connection);
      addPending(connection, address);
    }
  }

  /**
   * Admits a pending connection, evicting one of a lower priority if a limit has been reached.
   *
   * @param onEvict ends the connection; called under this object's lock, on any thread
   * @throws Refusal with {@link ErrorCode#FULL} if it cannot be admitted
   */
  public synchronized void admitConnection(
      Connection connection, ConnectionPriority priority, Consumer<ErrorInfo> onEvict) {
    AddressGroup group = connection.group;
    if (group == null) {
      throw createServerFullError().toException();
    }
    if (group.hasAddressLimits() && !tryAcquireRatePermit(group, priority)) {
      throw createAddressFullError().toException();
    }
    if (group.hasAddressLimits() && group.admitted.size() >= limits.maxPerAddress()) {
      evictOrThrow(group.admitted.first(), priority, createAddressFullError());
    } else if (admitted.size() >= limits.maxTotal()) {
      evictOrThrow(admitted.first(), priority, createServerFullError());
    } else if (!admitted.isEmpty()
        && priority != ConnectionPriority.SERVER_HOST
        && !lease.tryResize((admitted.size() + 1) * BYTES_PER_CONNECTION)) {
      evictOrThrow(
          admitted.first(),
          priority,
          new ErrorInfo(ErrorCode.FULL, "The server has no free memory for another connection"));
    }
    connection.onEvict = onEvict;
    moveToGroup(connection, group, priority);
  }

  /** Applies a change of role. Has no effect unless the connection is admitted. */
  public synchronized void updatePriority(Connection connection, ConnectionPriority priority) {
    if (connection.priority != null) {
      moveToGroup(connection, requireNonNull(connection.group), priority);
    }
  }

  /** Stops counting a connection. Idempotent. */
  public synchronized void removeConnection(Connection connection) {
    AddressGroup group = connection.group;
    if (group == null) {
      return;
    }
    if (connection.priority == null) {
      updatePending(group, pending -> pending.remove(connection));
    } else {
      group.admitted.remove(connection);
      admitted.remove(connection);
      lease.resize(admitted.size() * BYTES_PER_CONNECTION);
    }
    connection.group = null;
    connection.priority = null;
    connectionCount--;
  }

  private void addPending(Connection connection, String address) {
    removeIdleGroups();
    AddressGroup group = groups.computeIfAbsent(address, AddressGroup::new);
    moveToGroup(connection, group, null);
    if (group.hasAddressLimits() && group.getSize() - MAX_EXCESS > limits.maxPerAddress()) {
      dropOldestPending(group);
    } else if (connectionCount - MAX_EXCESS > limits.maxTotal()) {
      dropOldestPending(groupsByPendingCount.last());
    }
  }

  /** The sort keys of a connection change only here, while it is in no set. */
  private void moveToGroup(
      Connection connection, AddressGroup group, @Nullable ConnectionPriority priority) {
    removeConnection(connection);
    connection.group = group;
    connection.priority = priority;
    connectionCount++;
    if (priority == null) {
      updatePending(group, pending -> pending.add(connection));
    } else {
      group.admitted.add(connection);
      admitted.add(connection);
      lease.resize(admitted.size() * BYTES_PER_CONNECTION);
    }
  }

  private void updatePending(AddressGroup group, Consumer<SequencedSet<Connection>> update) {
    groupsByPendingCount.remove(group);
    update.accept(group.pending);
    if (!group.pending.isEmpty()) {
      groupsByPendingCount.add(group);
    }
  }

  private void dropOldestPending(AddressGroup group) {
    Connection oldest = group.pending.getFirst();
    removeConnection(oldest);
    oldest.onDrop.run();
  }

  /** The victim counts as pending while its error is being sent. */
  private void evictOrThrow(Connection victim, ConnectionPriority priority, ErrorInfo error) {
    if (requireNonNull(victim.priority).compareTo(priority) >= 0) {
      throw error.toException();
    }
    moveToGroup(victim, requireNonNull(victim.group), null);
    victim.onEvict.accept(error);
  }

  private boolean tryAcquireRatePermit(AddressGroup group, ConnectionPriority priority) {
    long nowNanos = scheduler.getNanoTime();
    return group
        .rateLimiters
        .computeIfAbsent(
            priority,
            _ -> new TokenBucket(limits.maxPerAddress(), 2.0 * limits.maxPerAddress(), nowNanos))
        .tryConsume(1, nowNanos);
  }

  /** Runs each time that the map has doubled, so its cost is amortized constant. */
  private void removeIdleGroups() {
    if (groups.size() > 2 * groupCountAfterSweep + MAX_EXCESS) {
      long nowNanos = scheduler.getNanoTime();
      groups
          .values()
          .removeIf(group ->
              group.getSize() == 0
                  && group.rateLimiters.values().stream()
                      .allMatch(bucket -> bucket.isFull(nowNanos)));
      groupCountAfterSweep = groups.size();
    }
  }

  private ErrorInfo createServerFullError() {
    return new ErrorInfo(
        ErrorCode.FULL, "The server is full: its limit is " + limits.maxTotal() + " connections");
  }

  private ErrorInfo createAddressFullError() {
    return new ErrorInfo(
        ErrorCode.FULL,
        "Too many connections from your address: the limit is "
            + limits.maxPerAddress()
            + " at once, and as many new ones per second");
  }
}
