package lifeboard.server.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.server.scheduling.SimulatedScheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MemoryBudgetTest {
  private static final long MEGABYTE = 1 << 20;
  private static final long HEAP_BYTES = 100 * MEGABYTE;

  private final SimulatedScheduler scheduler = new SimulatedScheduler();
  private final MemoryBudget budget = new MemoryBudget(HEAP_BYTES, scheduler);

  @Test
  void allPoolsTogetherStayBelowHeap() {
    for (MemoryPool pool : EnumSet.complementOf(EnumSet.of(MemoryPool.CACHE))) {
      for (int i = 0; i < 500; i++) {
        leaseMaximum(pool);
      }
    }
    long usedBytes = Stream.of(MemoryPool.values()).mapToLong(budget::getUsedBytes).sum();
    assertThat(usedBytes).isBetween(65 * MEGABYTE, 70 * MEGABYTE);
  }

  @ParameterizedTest
  @EnumSource(MemoryPool.class)
  void largeLeasesLeaveRoomForSmallOne(MemoryPool pool) {
    for (int i = 0; i < 10; i++) {
      leaseMaximum(pool);
    }
    assertThat(budget.createLease(pool).tryResize(16 << 10)).isTrue();
  }

  @Test
  void poolsKeepTheirMetricLabels() {
    assertThat(budget.getUsedBytesByPoolName())
        .containsOnlyKeys("boards", "work", "views", "undo", "commands", "connections", "cache");
  }

  @Test
  void otherPoolsCannotTakeMemoryOfBoards() {
    long limit = budget.createLease(MemoryPool.BOARDS).getLimitBytes();
    EnumSet.complementOf(EnumSet.of(MemoryPool.BOARDS)).forEach(this::leaseMaximum);
    assertThat(budget.createLease(MemoryPool.BOARDS).getLimitBytes()).isEqualTo(limit);
  }

  @Test
  void evictsCacheWhenOtherPoolsNeedItsMemory() {
    Lease cached = budget.createLease(MemoryPool.CACHE);
    budget.setCacheEvictor(cached::close);
    cached.resize(30 * MEGABYTE);
    assertThat(budget.createLease(MemoryPool.VIEWS).tryResize(10 * MEGABYTE)).isTrue();
    assertThat(cached.getBytes()).isEqualTo(30 * MEGABYTE);
    assertThat(acquire(10 * MEGABYTE)).isCompleted();
    assertThat(cached.getBytes()).isZero();
  }

  @Test
  void grantsWaitingRequestsByPriority() {
    Lease holder = acquire(30 * MEGABYTE).join();
    var low = budget.acquireLease(30 * MEGABYTE, LeasePriority.LOW, () -> {});
    var high = budget.acquireLease(30 * MEGABYTE, LeasePriority.HIGH, () -> {});
    holder.close();
    scheduler.runForSeconds(0.01);
    assertThat(high).isCompleted();
    assertThat(low).isNotDone();
  }

  @Test
  void requestThatCannotFitDoesNotBlockOthers() {
    leaseMaximum(MemoryPool.VIEWS);
    var blocked = acquire(35 * MEGABYTE);
    assertThat(budget.acquireLease(5 * MEGABYTE, LeasePriority.LOW, () -> {})).isCompleted();
    assertThat(blocked).isNotDone();
  }

  @Test
  void preemptsOnlyLowerPriority() {
    List<String> preempted = new ArrayList<>();
    budget.acquireLease(15 * MEGABYTE, LeasePriority.LOW, () -> preempted.add("low")).join();
    budget.acquireLease(15 * MEGABYTE, LeasePriority.HIGH, () -> preempted.add("high")).join();
    var request = budget.acquireLease(20 * MEGABYTE, LeasePriority.HIGH, () -> {});
    scheduler.runForSeconds(5);
    assertThat(request).isNotDone();
    assertThat(preempted).containsExactly("low");
  }

  @Test
  void rejectsRequestAfterTimeout() {
    acquire(30 * MEGABYTE).join();
    var request = acquire(30 * MEGABYTE);
    scheduler.runForSeconds(21);
    assertThat(ErrorInfo.from(request.exceptionNow()).code()).isEqualTo(ErrorCode.BUSY);
  }

  @Test
  void cancelledRequestHoldsNothing() {
    Lease holder = acquire(30 * MEGABYTE).join();
    MemoryBudget.cancelRequest(acquire(30 * MEGABYTE));
    holder.close();
    scheduler.runForSeconds(1);
    assertThat(budget.getUsedBytes(MemoryPool.WORK)).isZero();
  }

  @Test
  void closingGroupCancelsPendingRequests() {
    acquire(30 * MEGABYTE).join();
    LeaseGroup group = new LeaseGroup(budget);
    var request = group.acquireLease(30 * MEGABYTE, LeasePriority.LOW);
    group.close();
    assertThat(request).isCompletedExceptionally();
  }

  @ParameterizedTest
  @CsvSource({"10, 15", "20, 20"})
  void reservesTemporalBlockingMemoryOnlyWhenPlentiful(int usedMegabytes, int expectedMegabytes) {
    Lease lease = budget.createLease(MemoryPool.BOARDS);
    lease.resize(usedMegabytes * MEGABYTE);
    LifeMemoryTracker.of(lease, Long.MAX_VALUE).adjustLease(usedMegabytes * MEGABYTE);
    assertThat(lease.getBytes()).isEqualTo(expectedMegabytes * MEGABYTE);
  }

  private CompletableFuture<Lease> acquire(long bytes) {
    return budget.acquireLease(bytes, LeasePriority.COMMAND, () -> {});
  }

  private void leaseMaximum(MemoryPool pool) {
    Lease lease = budget.createLease(pool);
    assertThat(lease.tryResize(lease.getLimitBytes())).isTrue();
  }
}
