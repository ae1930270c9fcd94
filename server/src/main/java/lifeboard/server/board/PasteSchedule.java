package lifeboard.server.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.StoredPaste;

/**
 * A board's scheduled and held pastes, oldest first. Each change is added to the journal's next
 * commit, and keeps the board from stepping past the earliest paste. Confined to the tick thread.
 */
final class PasteSchedule {
  /** Bounds the {@code scheduled} message. Later pastes are sent without their cells. */
  private static final int MAX_PUBLISHED_CELLS = 4 * Limits.MAX_PREVIEW_CELLS;

  private final BoardState board;
  private final Journal journal;
  private final FramePublisher publisher;
  private final Lease lease;
  private final List<ScheduledPaste> pastes = new ArrayList<>();
  private long lastId;
  private boolean changedSincePublished;

  /** Reads the stored pastes of board {@code boardId}, which may block. */
  PasteSchedule(
      long boardId,
      BoardContext context,
      FramePublisher publisher,
      BoardDependencies dependencies) {
    this.publisher = publisher;
    board = context.board();
    journal = context.journal();
    lease = context.leases().createLease(MemoryPool.COMMANDS);
    // So that a late "cancel" cannot name a paste that was scheduled after a restart.
    lastId = dependencies.scheduler().getEpochMillis();
    for (StoredPaste stored : dependencies.store().getBoardReader().readScheduledPastes(boardId)) {
      pastes.add(
          new ScheduledPaste(
              stored, dependencies.authService().restoreAuthorization(boardId, stored.author())));
      lastId = Math.max(lastId, stored.id());
      onChanged();
    }
  }

  boolean isEmpty() {
    return pastes.isEmpty();
  }

  List<ScheduledPaste> listPastes(Predicate<ScheduledPaste> filter) {
    return pastes.stream().filter(filter).toList();
  }

  /**
   * Adds {@code paste}, which has a generation or a hold, as the outcome of {@code request}.
   *
   * @throws Refusal if a limit is reached
   */
  void addPaste(CommandRequest request, Command.Paste paste) {
    BoardAuthorization authorization = request.authorization();
    long playerId = request.player().id();
    checkCount(
        listPastes(other -> other.getPlayerId() == playerId).size(),
        Limits.MAX_SCHEDULED_EDITS_PER_PLAYER,
        "A player");
    checkCount(
        pastes.size(),
        authorization.hasRole(Role.HOST)
            ? Limits.MAX_SCHEDULED_EDITS
            : Limits.MAX_SCHEDULED_EDITS / 2,
        "A board");
    StoredPaste stored =
        new StoredPaste(
            ++lastId,
            authorization.toAuthor(request.player()),
            request.id(),
            request.deduplicated(),
            paste);
    ScheduledPaste scheduled = new ScheduledPaste(stored, authorization);
    if (!lease.tryResize(lease.getBytes() + scheduled.estimateBytes())) {
      throw new Refusal(
          ErrorCode.OVER_BUDGET,
          "The server does not have enough free memory to schedule this paste");
    }
    scheduled.addRecipient(request);
    pastes.add(scheduled);
    journal.putScheduledPaste(stored);
    onChanged();
  }

  void setGeneration(ScheduledPaste paste, long generation) {
    paste.setGeneration(generation);
    journal.putScheduledPaste(paste.getStored());
    onChanged();
  }

  void removePaste(ScheduledPaste paste) {
    pastes.remove(paste);
    journal.removeScheduledPaste(paste.getId());
    onChanged();
  }

  void publishIfChanged() {
    if (!changedSincePublished) {
      return;
    }
    changedSincePublished = false;
    List<ScheduledEdit> edits = new ArrayList<>();
    long cellCount = 0;
    for (ScheduledPaste paste : pastes) {
      ScheduledEdit edit =
          paste.toScheduledEdit(
              cellCount + paste.getPopulation() <= MAX_PUBLISHED_CELLS, board.getSettings().rule());
      cellCount += edit.rle() == null && edit.voxels() == null ? 0 : paste.getPopulation();
      edits.add(edit);
    }
    publisher.publishScheduledEdits(new ServerMessage.Scheduled(edits));
  }

  private void onChanged() {
    changedSincePublished = true;
    lease.resize(pastes.stream().mapToLong(ScheduledPaste::estimateBytes).sum());
    board.setGenerationLimit(
        pastes.stream()
            .map(ScheduledPaste::getGeneration)
            .filter(Objects::nonNull)
            .min(Long::compare)
            .orElse(Long.MAX_VALUE));
  }

  private static void checkCount(int count, int maxCount, String owner) {
    if (count >= maxCount) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          owner + " can have " + maxCount + " scheduled or held pastes; cancel one first");
    }
  }
}
