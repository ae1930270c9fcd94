package lifeboard.server.limit;

import static lifeboard.server.limit.ConnectionPriority.BOARD_HOST;
import static lifeboard.server.limit.ConnectionPriority.EDITOR;
import static lifeboard.server.limit.ConnectionPriority.VIEWER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.scheduling.SimulatedScheduler;
import org.junit.jupiter.api.Test;

class ConnectionLimiterTest {
  private static final int MAX_TOTAL = 8;
  private static final int MAX_PER_ADDRESS = 5;

  private final SimulatedScheduler scheduler = new SimulatedScheduler();
  private final MemoryBudget budget = new MemoryBudget(64 << 20, scheduler);
  private final ConnectionLimiter limiter =
      new ConnectionLimiter(
          new ConnectionLimiter.ConnectionLimits(MAX_TOTAL, MAX_PER_ADDRESS),
          scheduler,
          budget.createLease(MemoryPool.CONNECTIONS));
  private final List<String> dropped = new ArrayList<>();
  private final List<String> evicted = new ArrayList<>();

  @Test
  void limitsConnectionRatePerAddress() {
    assertThat(Stream.generate(() -> connectAndClose(VIEWER)).limit(10)).containsOnly(true);
    assertThat(connectAndClose(VIEWER)).isFalse();
    scheduler.runForSeconds(0.25);
    assertThat(List.of(connectAndClose(VIEWER), connectAndClose(VIEWER)))
        .containsExactly(true, false);
  }

  @Test
  void admitsOnlyHigherRolesWhenMemoryIsExhausted() {
    connect("a", "viewer 1", VIEWER);
    budget.createLease(MemoryPool.WORK).resize(64 << 20);
    assertThat(connect("b", "viewer 2", VIEWER)).isFalse();
    assertThat(connect("b", "editor", EDITOR)).isTrue();
    assertThat(evicted).containsExactly("viewer 1");
  }

  @Test
  void limitsRateSeparatelyForEachPriority() {
    assertThat(Stream.generate(() -> connectAndClose(VIEWER)).limit(20)).endsWith(false);
    assertThat(connectAndClose(EDITOR)).isTrue();
  }

  @Test
  void evictsNewestOfLowestPriorityAtAddressLimit() {
    connect("a", "viewer 1", VIEWER);
    connect("a", "viewer 2", VIEWER);
    IntStream.range(0, 3).forEach(index -> connect("a", "editor " + index, EDITOR));
    connect("b", "viewer elsewhere", VIEWER);

    assertThat(connect("a", "viewer 3", VIEWER)).isFalse();
    assertThat(Stream.generate(() -> connect("a", "host", BOARD_HOST)).limit(3)).containsOnly(true);
    assertThat(evicted).containsExactly("viewer 2", "viewer 1", "editor 2");
  }

  @Test
  void evictsFromAnyAddressAtServerLimit() {
    IntStream.range(0, MAX_TOTAL).forEach(index -> connect("a" + index, "viewer " + index, VIEWER));

    assertThat(connect("b", "viewer", VIEWER)).isFalse();
    assertThat(connect("b", "editor", EDITOR)).isTrue();
    assertThat(evicted).containsExactly("viewer 7");
  }

  @Test
  void dropsOldestPendingConnectionOfAddress() {
    register("b", "elsewhere");
    IntStream.range(0, MAX_PER_ADDRESS + ConnectionLimiter.MAX_EXCESS + 2)
        .forEach(index -> register("a", "silent " + index));

    assertThat(dropped).containsExactly("silent 0", "silent 1");
  }

  @Test
  void dropsFromAddressWithMostPendingAtServerLimit() {
    ConnectionLimiter.Connection host = register("b", "host");
    IntStream.range(0, 2_000).forEach(index -> register("a" + index % 10, "silent"));

    assertThat(dropped).containsOnly("silent");
    assertThat(limiter.getConnectionCount()).isEqualTo(MAX_TOTAL + ConnectionLimiter.MAX_EXCESS);
    assertThat(tryAdmit(host, "host", BOARD_HOST)).isTrue();
  }

  @Test
  void ignoresCallsForRemovedConnection() {
    ConnectionLimiter.Connection connection = register("", "closed");
    limiter.removeConnection(connection);
    limiter.removeConnection(connection);
    limiter.setAddress(connection, "a");
    limiter.updatePriority(connection, EDITOR);

    assertThat(tryAdmit(connection, "closed", EDITOR)).isFalse();
    assertThat(limiter.getConnectionCount()).isZero();
  }

  private ConnectionLimiter.Connection register(String address, String name) {
    return limiter.registerConnection(address, () -> dropped.add(name));
  }

  private boolean connect(String address, String name, ConnectionPriority priority) {
    return tryAdmit(register(address, name), name, priority);
  }

  private boolean connectAndClose(ConnectionPriority priority) {
    ConnectionLimiter.Connection connection = register("a", "transient");
    boolean isAdmitted = tryAdmit(connection, "transient", priority);
    limiter.removeConnection(connection);
    return isAdmitted;
  }

  private boolean tryAdmit(
      ConnectionLimiter.Connection connection, String name, ConnectionPriority priority) {
    try {
      limiter.admitConnection(connection, priority, refusal -> evicted.add(name));
      return true;
    } catch (Refusal refusal) {
      assertThat(refusal.code()).isEqualTo(ErrorCode.FULL);
      return false;
    }
  }
}
