package lifeboard.server.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lifeboard.engine.Cells;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.history.ListReplayPlan;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import org.jspecify.annotations.Nullable;

/**
 * A board's cell edits since the last edit that replaced the whole board, and each player's undo
 * and redo stacks. The live board always equals a replay of the active edits, in the order of their
 * {@link EditPosition}s. All of it is derived from the journal's {@link EditRecord}s, so it
 * survives a restart. Confined to the tick thread.
 *
 * <p>Undoing a replacement makes the previous list current again, so the log may have entries of
 * several lists. Within one list, the generations of the records never decrease.
 */
final class EditList {
  private static final int MAX_GENERATIONS_AHEAD = 10_000;

  private final EditLog log;

  /** By player id, the moment of the first undo since their redo stack was last cleared. */
  private final Map<Long, Long> redoStartMoments = new HashMap<>();

  /** By list id, the generation before which editors cannot amend. Older lists are removed. */
  private final Map<Long, Long> unlockGenerations = new HashMap<>();

  private long unlockMoment = -1;
  private long listId;

  /** Creates an empty list, to which a first record must be added before it is read. */
  EditList(EditLog log) {
    this.log = log;
  }

  EditLog getLog() {
    return log;
  }

  /** Returns the moment at which the current list began. */
  long getListId() {
    return listId;
  }

  /** Returns whether {@code entry} belongs to the current list. */
  boolean contains(EditListEntry entry) {
    return entry.record.listId() == listId;
  }

  /**
   * Adds the journal's next record.
   *
   * @param delta the cells that it inverted; null if they are unknown, or it replaced the board
   */
  void addRecord(EditRecord record, @Nullable Cells delta, @Nullable CellWrites writes) {
    EditListEntry entry = new EditListEntry(record, delta, writes);
    switch (record.effect()) {
      case EditRecord.Insertion _ -> {}
      case EditRecord.Activation activation -> applyActivation(record, activation);
      case EditRecord.Replacement _ -> {
        if (record.invertedMoment() != null && unlockMoment >= record.invertedMoment()) {
          unlockGenerations.put(record.listId(), record.generation());
        }
      }
      case EditRecord.Rewind _ ->
          unlockGenerations.computeIfPresent(
              record.listId(), (_, generation) -> Math.min(generation, record.generation()));
    }
    if (!(record.effect() instanceof EditRecord.Rewind)) {
      pushOntoStack(entry);
    }
    listId = record.listId();
    log.addEntry(entry);
  }

  /** Records that a host lifted the board's lock at {@code position}. */
  void addUnlock(EditPosition position) {
    unlockGenerations.keySet().removeIf(id -> log.findEntry(id) == null);
    unlockGenerations.put(listId, position.generation());
    unlockMoment = position.id();
  }

  /** Returns the generation at which the board was last unlocked, or 0. */
  long getUnlockGeneration() {
    return unlockGenerations.getOrDefault(listId, 0L);
  }

  /** Returns the generation of the latest revert that is still in effect, or 0. */
  long findRevertGeneration() {
    return log.getEntries().stream()
        .filter(this::contains)
        .mapToLong(entry -> entry.revertGeneration)
        .max()
        .orElse(0);
  }

  /** Returns the entry that the player's UNDO or REDO inverts, or null if that stack is empty. */
  @Nullable EditListEntry findTopOfStack(long playerId, ActivityType command) {
    for (EditListEntry entry : log.getEntries().reversed()) {
      if (entry.record.playerId() == playerId && entry.invertedBy == command && isInEffect(entry)) {
        return entry;
      }
    }
    return null;
  }

  /**
   * Returns the latest stored moment before {@code limit} that the current list still leads to,
   * because no later record changes an edit up to it.
   *
   * @throws Refusal if the list does not reach back to {@code limit}
   */
  EditPosition findReplayStart(EditPosition limit, long boardMoment) {
    // The moments after a record are steps, up to the next record.
    long lastStepMoment = boardMoment;
    for (EditListEntry entry : log.getEntries().reversed()) {
      EditRecord record = entry.record;
      if (contains(entry)) {
        if (new EditPosition(record.generation(), record.moment()).isBefore(limit)) {
          long stepCount =
              Math.min(lastStepMoment - record.moment(), limit.generation() - record.generation());
          EditPosition start =
              new EditPosition(record.generation() + stepCount, record.moment() + stepCount);
          return start.isBefore(limit)
              ? start
              : new EditPosition(start.generation() - 1, start.id() - 1);
        } else if (record.moment() == listId) {
          throw createBarrierError(record);
        }
        EditPosition change = record.findEarliestChange();
        limit = change != null && change.isBefore(limit) ? change : limit;
      }
      lastStepMoment = record.moment() - 1;
    }
    throw createTruncationError();
  }

  /**
   * Returns the edits after {@code position}, in order, that are active once {@code flipped} are
   * inverted.
   */
  List<EditListEntry> listActiveEditsAfter(
      EditPosition position, Collection<EditListEntry> flipped) {
    Set<EditListEntry> flippedSet = new HashSet<>(flipped);
    List<EditListEntry> edits = new ArrayList<>();
    for (EditListEntry entry : log.getEntries().reversed()) {
      if (contains(entry) && entry.record.generation() < position.generation()) {
        break;
      } else if (contains(entry)
          && entry.isInsertion()
          && entry.active != flippedSet.contains(entry)
          && position.isBefore(entry.getPosition())) {
        edits.add(entry);
      }
    }
    edits.sort(Comparator.comparing(EditListEntry::getPosition));
    return edits;
  }

  /**
   * Plans a replay of {@code generation}, which may be ahead of the board.
   *
   * @throws Refusal if it is before the list's start, or too far ahead
   */
  ListReplayPlan planReplay(long generation, BoardState board) {
    long maxGeneration = board.getGeneration() + MAX_GENERATIONS_AHEAD;
    if (generation > maxGeneration) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "\"generation\" must be at most " + maxGeneration + ", but was " + generation);
    }
    EditPosition start = findReplayStart(EditPosition.atEndOf(generation), board.getMoment());
    return new ListReplayPlan(
        start, listActiveEditsAfter(start, List.of()), generation, board.getMoment());
  }

  /** Returns whether a record after {@code moment} has changed the list up to {@code position}. */
  boolean hasChangedSince(long moment, EditPosition position) {
    return log.listEntriesAfter(moment).stream()
        .map(entry -> entry.record)
        .anyMatch(record -> {
          EditPosition change = record.findEarliestChange();
          return change == null
              ? record.effect() instanceof EditRecord.Replacement
              : !position.isBefore(change);
        });
  }

  /** Explains why nothing up to the log's first entry can be replayed. */
  Refusal createTruncationError() {
    EditRecord first = log.getEntries().getFirst().record;
    if (first.playerId() == EditRecord.NO_PLAYER) {
      return new Refusal(
          ErrorCode.FORGOTTEN,
          "Edits up to moment "
              + first.moment()
              + " cannot be replayed: the board was created then, or they were stored by an earlier version of Lifeboard, or are damaged. Use the timeline to restore an earlier moment");
    }
    return new Refusal(
        ErrorCode.FORGOTTEN,
        String.format(
            Locale.ROOT,
            "Only the board's latest %,d edits, after moment %d, can be replayed. Use the timeline for earlier ones",
            log.getEntries().size(),
            first.moment()));
  }

  private static Refusal createBarrierError(EditRecord barrier) {
    return new Refusal(
        ErrorCode.FORGOTTEN,
        String.format(
            Locale.ROOT,
            "History cannot be replayed before generation %,d, when %s",
            barrier.generation(),
            barrier.playerId() == EditRecord.NO_PLAYER
                ? "the board's list of edits begins"
                : barrier.playerName() + " " + barrier.activity().getDescription()));
  }

  /** An entry whose edits a host has all reverted is skipped, but stays on its stack. */
  private boolean isInEffect(EditListEntry entry) {
    return switch (entry.record.effect()) {
      case EditRecord.Insertion _ -> entry.active;
      case EditRecord.Activation activation ->
          activation.editIds().stream()
              .map(log::findEntry)
              .anyMatch(edit -> edit == null || edit.active == activation.active());
      case EditRecord.Replacement _, EditRecord.Rewind _ -> true;
    };
  }

  private void applyActivation(EditRecord record, EditRecord.Activation activation) {
    for (long editId : activation.editIds()) {
      EditListEntry edit = log.findEntry(editId);
      if (edit != null) {
        boolean byOtherPlayer = edit.record.playerId() != record.playerId();
        edit.active = activation.active();
        edit.revertGeneration = byOtherPlayer && !edit.active ? record.generation() : 0;
        if (byOtherPlayer) {
          // Otherwise the author could undo an edit before a revert, and redo it afterwards.
          clearRedoStack(edit.record.playerId());
        }
      }
    }
  }

  private void pushOntoStack(EditListEntry entry) {
    EditRecord record = entry.record;
    entry.invertedBy = ActivityType.UNDO;
    if (record.invertedMoment() == null) {
      clearRedoStack(record.playerId());
      return;
    }
    EditListEntry inverted = log.findEntry(record.invertedMoment());
    if (inverted != null) {
      inverted.invertedBy = null;
    }
    if (record.activity() == ActivityType.UNDO) {
      entry.invertedBy = ActivityType.REDO;
      redoStartMoments.putIfAbsent(record.playerId(), record.moment());
      if (redoStartMoments.size() > 2 * log.getEntries().size()) {
        Set<Long> authorIds =
            log.getEntries().stream()
                .map(retained -> retained.record.playerId())
                .collect(Collectors.toSet());
        redoStartMoments
            .keySet()
            .removeIf(id -> id != record.playerId() && !authorIds.contains(id));
      }
    }
  }

  private void clearRedoStack(long playerId) {
    Long startMoment = redoStartMoments.remove(playerId);
    if (startMoment != null) {
      log.listEntriesAfter(startMoment - 1).stream()
          .filter(
              entry -> entry.record.playerId() == playerId && entry.invertedBy == ActivityType.REDO)
          .forEach(entry -> entry.invertedBy = null);
    }
  }
}
