package lifeboard.server.board;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import lifeboard.engine.ColourCounts;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;
import lifeboard.server.broadcast.EncodedMatch;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.match.MatchState;
import lifeboard.server.match.Seat;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Publishes a match's status, score and banks, each only when it has changed. A placement therefore
 * costs one {@code bank} message for each connection of its seat. Confined to the tick thread.
 */
final class MatchPublisher {
  private static final long SCORE_INTERVAL_NANOS = 250_000_000;

  /**
   * Within a phase, statuses are this far apart per seat, because each has all seats and goes to
   * all.
   */
  private static final long STATUS_INTERVAL_NANOS_PER_SEAT = 2_500_000;

  private final BoardState board;
  private final FramePublisher publisher;
  private @Nullable MatchStatus status;
  private @Nullable MatchScore score;
  private @Nullable EncodedMatch published;
  private boolean mayHaveChanged = true;
  private boolean isStatusDeferred;
  private long scoreMoment = -1;
  private long nextStatusNanos;
  private long nextScoreNanos;

  MatchPublisher(BoardState board, FramePublisher publisher) {
    this.board = board;
    this.publisher = publisher;
  }

  static MatchScore countScore(BoardState board) {
    ColourCounts counts = ColourCounts.countCells(board.getLife());
    return new MatchScore(
        board.getGeneration(),
        IntStream.range(0, Player.COLOUR_COUNT).mapToObj(counts::getCount).toList());
  }

  /** Makes the next {@link #publishChanges} compare the status and the banks. */
  void invalidate() {
    mayHaveChanged = true;
  }

  /** Publishes what is due, and returns when more will be. */
  long publishChanges(
      MatchState state,
      Set<Long> connectedSeatIds,
      @Nullable Integer countdownSeconds,
      long nowNanos) {
    boolean isScoreStale = state.isActive() && scoreMoment != board.getMoment();
    if (mayHaveChanged
        || (isStatusDeferred && nowNanos >= nextStatusNanos)
        || (isScoreStale && nowNanos >= nextScoreNanos)) {
      mayHaveChanged = false;
      publishMessages(state, state.toStatus(connectedSeatIds, countdownSeconds), nowNanos);
    }
    return Math.min(
        isStatusDeferred ? nextStatusNanos : Scheduler.NEVER,
        state.isActive() && scoreMoment != board.getMoment() ? nextScoreNanos : Scheduler.NEVER);
  }

  private void publishMessages(MatchState state, MatchStatus latestStatus, long nowNanos) {
    boolean isNewPhase = status == null || status.phase() != latestStatus.phase();
    EncodedMessage statusMessage = published == null ? null : published.status();
    EncodedMessage scoreMessage = published == null ? null : published.score();
    isStatusDeferred = !latestStatus.equals(status);
    if (status == null
        || statusMessage == null
        || isNewPhase
        || (isStatusDeferred && nowNanos >= nextStatusNanos)) {
      status = latestStatus;
      statusMessage = new EncodedMessage(latestStatus);
      isStatusDeferred = false;
      nextStatusNanos = nowNanos + latestStatus.seats().size() * STATUS_INTERVAL_NANOS_PER_SEAT;
    }
    if (scoreMessage == null || isNewPhase || nowNanos >= nextScoreNanos) {
      MatchScore latestScore = state.isActive() ? countScore(board) : MatchScore.ZERO;
      if (scoreMessage == null || !latestScore.equals(score)) {
        scoreMessage = new EncodedMessage(latestScore);
      }
      score = latestScore;
      scoreMoment = board.getMoment();
      nextScoreNanos = nowNanos + SCORE_INTERVAL_NANOS;
    }
    published = new EncodedMatch(statusMessage, scoreMessage, collectBanks(state, status));
    publisher.publishMatch(published);
  }

  /**
   * A seat whose change of team is not in {@code listing} yet keeps its previous bank until it is.
   */
  private Map<Long, MatchBank> collectBanks(MatchState state, MatchStatus listing) {
    Map<Long, MatchBank> latestBanks = new HashMap<>();
    for (Seat seat : state.seats().list()) {
      latestBanks.put(seat.getId(), seat.bank());
    }
    Map<Long, MatchBank> banks = new HashMap<>();
    for (MatchStatus.Seat seat : listing.seats()) {
      MatchBank bank = latestBanks.get(seat.id());
      if (bank != null && bank.team() == seat.team()) {
        banks.put(seat.id(), bank);
      }
    }
    return banks;
  }
}
