package lifeboard.server.broadcast;

import lifeboard.protocol.MatchBank;
import org.jspecify.annotations.Nullable;

/** Tracks which messages of a match one connection has been sent. Confined to its event loop. */
final class MatchSubscription {
  private final long seatId;
  private final MessageSink sink;
  private @Nullable EncodedMessage sentStatus;
  private @Nullable EncodedMessage sentScore;
  private @Nullable MatchBank sentBank;

  MatchSubscription(long seatId, MessageSink sink) {
    this.seatId = seatId;
    this.sink = sink;
  }

  /**
   * A client ignores a score until it has a status. After that the score goes first, so that a
   * client that sees a round finish has its final score.
   */
  void sendChanges(EncodedMatch latest) {
    if (sentStatus == null) {
      sink.write(latest.status());
      sentStatus = latest.status();
    }
    if (sentScore != latest.score()) {
      sink.write(latest.score());
    }
    if (sentStatus != latest.status()) {
      sink.write(latest.status());
    }
    MatchBank bank = latest.banksBySeat().get(seatId);
    if (bank != null && !bank.equals(sentBank)) {
      sink.write(EncodedMessage.createUnshared(bank));
    }
    sentStatus = latest.status();
    sentScore = latest.score();
    sentBank = bank;
  }
}
