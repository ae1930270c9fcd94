package lifeboard.desktop.timeline;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lifeboard.client.link.HistoryView;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Presence;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.Timeline.EditMarker;
import org.jspecify.annotations.Nullable;

/** The edits on a board's timeline. It fetches them again only when they may have changed. */
final class TimelineModel {

  /**
   * A value that every edit changes, and no step does.
   *
   * @param momentOffset the moment minus the generation
   * @param lastWholeBoardEditId the activity id of the latest whole-board edit, because a restore
   *     can leave {@code momentOffset} unchanged
   * @param historyFailed whether a moment failed to load, as when old moments have been pruned
   */
  private record EditFingerprint(
      long momentOffset, long lastWholeBoardEditId, boolean historyFailed) {
    static EditFingerprint of(Replica replica) {
      HistoryView history = replica.historyView();
      return new EditFingerprint(
          replica.moment() - replica.generation(),
          replica.company().activityEvents().stream()
              .filter(activity -> activity.act().affectsWholeBoard())
              .mapToLong(Presence.ActivityEvent::id)
              .max()
              .orElse(0),
          history != null && !history.errorMessage().isEmpty());
    }
  }

  private static final Comparator<EditMarker> BY_MOMENT =
      Comparator.comparingLong(EditMarker::moment);

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Executor delayedExecutor;
  private long startMoment;
  private List<EditMarker> marks = List.of();

  /**
   * The last edits up to the moment after the viewed one, which the server's sampling may have
   * omitted from {@link #marks}.
   */
  private List<EditMarker> nearbyMarks = List.of();

  private @Nullable Long nearbyRequestMoment;
  private boolean isNearbyRequestPending;
  private @Nullable EditFingerprint requestedFingerprint;
  private boolean isThrottled;

  /**
   * After each response, no request is sent until {@code delayedExecutor} has run its task on the
   * Swing thread.
   */
  TimelineModel(BoardViewModel viewModel, CommandSender commandSender, Executor delayedExecutor) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.delayedExecutor = delayedExecutor;
    viewModel.addListener(this::fetchMarksIfStale);
    viewModel.addListener(this::fetchNearbyMarks);
  }

  /** Returns the earliest moment that the server retains. */
  long getStartMoment() {
    return startMoment;
  }

  /** Returns the edits in chronological order. */
  List<EditMarker> getMarks() {
    return marks;
  }

  /** Creates an axis from the earliest retained moment to the present. */
  TimelineAxis createAxis() {
    return new TimelineAxis(
        getStartMoment(), Math.max(getStartMoment(), viewModel.getReplica().moment()), marks);
  }

  /** Includes an edit at {@code moment} itself. */
  Optional<EditMarker> findLastEditUpTo(long moment) {
    return streamKnownMarks().filter(mark -> mark.moment() <= moment).max(BY_MOMENT);
  }

  Optional<EditMarker> findFirstEditAfter(long moment) {
    return streamKnownMarks().filter(mark -> mark.moment() > moment).min(BY_MOMENT);
  }

  /**
   * Fetches the edits between two moments. The server's sampling never omits the first and the
   * last.
   */
  void fetchEditsBetween(
      @Nullable Long from, @Nullable Long to, Consumer<List<EditMarker>> onFetched) {
    commandSender.send(new Command.History(from, to), ack -> onFetched.accept(extractMarks(ack)));
  }

  /** Fetches the authors of the edits after {@code moment}, with their exact edit counts. */
  void fetchAuthorsAfter(long moment, Consumer<List<Timeline.Author>> onFetched) {
    commandSender.send(
        new Command.History(moment + 1, null),
        ack -> onFetched.accept(requireNonNull(ack.timeline()).listAuthors()));
  }

  Optional<EditMarker> findLastEdit() {
    return findLastEditUpTo(Long.MAX_VALUE);
  }

  /** Ignores the resize or load that initialised the board. */
  Optional<EditMarker> findLastWholeBoardEdit() {
    return getMarks().stream()
        .filter(mark -> mark.act().affectsWholeBoard())
        .filter(mark ->
            mark.moment() > 1
                || (mark.act() != ActivityType.RESIZE && mark.act() != ActivityType.LOAD))
        .reduce((earlier, later) -> later);
  }

  private void fetchMarksIfStale() {
    if (!viewModel.isConnected()) {
      requestedFingerprint = null;
    } else if (!isThrottled
        && !EditFingerprint.of(viewModel.getReplica()).equals(requestedFingerprint)) {
      requestedFingerprint = EditFingerprint.of(viewModel.getReplica());
      isThrottled = true;
      commandSender.send(
          new Command.History(null, null),
          ack -> {
            startMoment = requireNonNull(ack.timeline()).start();
            marks = extractMarks(ack);
            scheduleNextFetch();
            viewModel.refreshState();
          },
          _ -> {
            requestedFingerprint = null;
            scheduleNextFetch();
          });
    }
  }

  private void fetchNearbyMarks() {
    Long viewedMoment = viewModel.getHistoryMoment();
    if (viewedMoment != null
        && !viewedMoment.equals(nearbyRequestMoment)
        && !isNearbyRequestPending
        && viewModel.isConnected()
        && marks.size() >= Limits.RECENT_EDIT_MARKER_COUNT - 1) {
      nearbyRequestMoment = viewedMoment;
      isNearbyRequestPending = true;
      commandSender.send(
          new Command.History(null, viewedMoment + 1),
          ack -> {
            List<EditMarker> earlierMarks = extractMarks(ack);
            nearbyMarks =
                earlierMarks.subList(Math.max(0, earlierMarks.size() - 2), earlierMarks.size());
            isNearbyRequestPending = false;
            viewModel.refreshState();
          },
          _ -> isNearbyRequestPending = false);
    }
  }

  private Stream<EditMarker> streamKnownMarks() {
    return Stream.concat(marks.stream(), nearbyMarks.stream());
  }

  private static List<EditMarker> extractMarks(ServerMessage.Ack ack) {
    Timeline timeline = requireNonNull(ack.timeline());
    return timeline.marks().stream().filter(mark -> mark.moment() > timeline.start()).toList();
  }

  private void scheduleNextFetch() {
    delayedExecutor.execute(() -> {
      isThrottled = false;
      fetchMarksIfStale();
    });
  }
}
