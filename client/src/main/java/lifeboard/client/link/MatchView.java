package lifeboard.client.link;

import java.util.Optional;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import org.jspecify.annotations.Nullable;

/**
 * All that a client knows of its board's match.
 *
 * @param bank null unless the client's device has a seat; it is empty until the round starts
 */
public record MatchView(MatchStatus status, MatchScore score, @Nullable MatchBank bank) {
  /** Returns the seat of the client's device; empty for a spectator. */
  public Optional<MatchStatus.Seat> findOwnSeat() {
    return bank == null ? Optional.empty() : status.findSeat(bank.seat());
  }

  /** Returns the team of that seat; empty for a spectator, and in the lobby. */
  public Optional<MatchStatus.Team> findOwnTeam() {
    return findOwnSeat().flatMap(seat -> status.findTeam(seat.team()));
  }

  /** Drops the bank if its seat is gone. */
  MatchView withStatus(MatchStatus newStatus) {
    return new MatchView(
        newStatus,
        score,
        bank != null && newStatus.findSeat(bank.seat()).isPresent() ? bank : null);
  }

  MatchView withScore(MatchScore newScore) {
    return new MatchView(status, newScore, bank);
  }

  MatchView withBank(MatchBank newBank) {
    return new MatchView(status, score, newBank);
  }
}
