package lifeboard.desktop.match;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import lifeboard.client.link.HistoryView;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import org.jspecify.annotations.Nullable;

/**
 * Plays a finished round on the timeline. It stops at the end, or when anything else moves the
 * view.
 */
final class ReplayPlayer {
  static final int FRAME_MILLIS = 50;

  private static final int SPEED_FACTOR = 8;

  private final BoardViewModel viewModel;

  /** The moment that the replay requested last; null while it is not playing. */
  private @Nullable Long requestedMoment;

  private long startMillis;

  ReplayPlayer(BoardViewModel viewModel) {
    this.viewModel = viewModel;
  }

  void start(long nowMillis) {
    startMillis = nowMillis;
    findFinishedRound().ifPresent(round -> requestMoment(round.startMoment()));
  }

  /**
   * Moves the view to the moment for {@code nowMillis}. Returns false if the replay has stopped.
   */
  boolean advance(long nowMillis) {
    MatchStatus round = findFinishedRound().orElse(null);
    if (round == null
        || requestedMoment == null
        || !requestedMoment.equals(viewModel.getHistoryMoment())
        || !viewModel.getPastViewError().isEmpty()) {
      requestedMoment = null;
      return false;
    }
    // One request at a time, so that a slow server skips frames.
    HistoryView.HistoricalFrame frame = viewModel.getHistoryFrame();
    if (frame != null && frame.moment() == requestedMoment) {
      long moment =
          requireNonNull(round.startMoment())
              + (nowMillis - startMillis) * round.settings().rate() * SPEED_FACTOR / 1_000;
      requestMoment(moment < requireNonNull(round.endMoment()) ? moment : null);
    }
    return requestedMoment != null;
  }

  private void requestMoment(@Nullable Long moment) {
    requestedMoment = moment;
    viewModel.setHistoryMoment(moment);
  }

  private Optional<MatchStatus> findFinishedRound() {
    return Optional.ofNullable(viewModel.getReplica().match())
        .map(MatchView::status)
        .filter(status -> status.phase() == MatchPhase.FINISHED);
  }
}
