package lifeboard.desktop.timeline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.Timeline.EditMarker;

/**
 * Finds generations in a board's history, from its edit markers: between two edits, each moment is
 * one generation. Its methods block.
 */
public final class GenerationFinder {
  /**
   * The current run of a board.
   *
   * @param startMoment the last moment of {@code startGeneration}, which includes its edits
   */
  record Run(long startMoment, long startGeneration, long lastEditGeneration) {}

  private final Function<Command.History, Ack> historyQuery;

  /** {@code historyQuery} sends a query, and waits for its ack. */
  GenerationFinder(Function<Command.History, Ack> historyQuery) {
    this.historyQuery = historyQuery;
  }

  /** Creates a finder whose queries end when {@code task} is cancelled. */
  public static GenerationFinder of(BoardClient client, BackgroundTask task) {
    return new GenerationFinder(query -> task.await(client.send(query)));
  }

  /** Returns the latest retained moment at which the board was at {@code generation}. */
  public OptionalLong findMoment(long generation) {
    Ack ack = historyQuery.apply(new Command.History(null, null));
    Timeline timeline = requireNonNull(ack.timeline());
    OptionalLong moment = searchMarks(timeline.marks(), timeline.end(), generation);
    return moment.isPresent() ? moment : searchBeforeFirstMark(ack, generation);
  }

  /**
   * Returns the run that began when the board was last created, cleared, filled, loaded or
   * restored; empty if that edit is no longer retained.
   */
  Optional<Run> findCurrentRun() {
    Timeline timeline =
        requireNonNull(historyQuery.apply(new Command.History(null, null)).timeline());
    List<EditMarker> marks = timeline.marks();
    for (int i = marks.size() - 1; i >= 0; i--) {
      if (startsRun(marks, i)) {
        long generation = marks.get(i).generation();
        long moment = searchMarks(marks, timeline.end(), generation).orElse(marks.get(i).moment());
        return Optional.of(new Run(moment, generation, marks.getLast().generation()));
      }
    }
    return Optional.empty();
  }

  /**
   * Searches from the first mark up to {@code endMoment}, latest first. Only the latest marks are
   * consecutive, so an interval between two sampled marks is fetched again.
   */
  private OptionalLong searchMarks(List<EditMarker> marks, long endMoment, long generation) {
    for (int i = marks.size() - 1; i >= 0; i--) {
      EditMarker mark = marks.get(i);
      long lastMoment = i + 1 < marks.size() ? marks.get(i + 1).moment() - 1 : endMoment;
      long stepCount = generation - mark.generation();
      if (stepCount < 0 || stepCount > lastMoment - mark.moment()) {
        continue;
      }
      OptionalLong moment =
          marks.size() - i <= Limits.RECENT_EDIT_MARKER_COUNT
              ? OptionalLong.of(mark.moment() + stepCount)
              : searchMarks(fetchMarks(mark.moment(), lastMoment), lastMoment, generation);
      if (moment.isPresent()) {
        return moment;
      }
    }
    return OptionalLong.empty();
  }

  private List<EditMarker> fetchMarks(long from, long to) {
    return requireNonNull(historyQuery.apply(new Command.History(from, to)).timeline()).marks();
  }

  /** Trimmed history starts without a mark, so these moments are counted back from their end. */
  private static OptionalLong searchBeforeFirstMark(Ack ack, long generation) {
    Timeline timeline = requireNonNull(ack.timeline());
    long lastMoment = ack.moment();
    long lastGeneration = ack.generation();
    if (!timeline.marks().isEmpty()) {
      EditMarker first = timeline.marks().getFirst();
      boolean keepsGeneration =
          switch (first.act()) {
            case EDIT, RANDOM, RESIZE, RULE -> true;
            default -> false;
          };
      if (!keepsGeneration) {
        return OptionalLong.empty();
      }
      lastMoment = first.moment() - 1;
      lastGeneration = first.generation();
    }
    long stepCount = lastGeneration - generation;
    return stepCount >= 0 && stepCount <= lastMoment - timeline.start()
        ? OptionalLong.of(lastMoment - stepCount)
        : OptionalLong.empty();
  }

  /** An undo or redo that changes the generation has replaced the whole board. */
  private static boolean startsRun(List<EditMarker> marks, int index) {
    EditMarker mark = marks.get(index);
    return switch (mark.act()) {
      case CREATE, CLEAR, RANDOM, LOAD, RESTORE -> true;
      case UNDO, REDO -> index > 0 && !isReachableByStepping(marks.get(index - 1), mark);
      default -> false;
    };
  }

  private static boolean isReachableByStepping(EditMarker earlier, EditMarker later) {
    long stepCount = later.generation() - earlier.generation();
    return stepCount >= 0 && stepCount < later.moment() - earlier.moment();
  }
}
