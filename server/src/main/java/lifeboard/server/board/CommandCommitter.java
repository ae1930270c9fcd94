package lifeboard.server.board;

import java.util.function.Consumer;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.storage.Journal;
import org.jspecify.annotations.Nullable;

/**
 * Commits each command's effect together with a receipt of its reply, and sends the reply after the
 * commit. A {@code next} command is acknowledged when its steps end. Confined to the tick thread.
 */
final class CommandCommitter {
  private final BoardState board;
  private final Journal journal;
  private final Checkpointer checkpointer;
  private final StorageQuota storageQuota;
  private final PlayerColours colours;
  private final BoardStoreView storeView;

  /** The {@code next} command that has not been acknowledged yet. */
  private @Nullable CommandRequest activeNext;

  CommandCommitter(BoardContext context) {
    board = context.board();
    journal = context.journal();
    checkpointer = context.checkpointer();
    storageQuota = context.storageQuota();
    colours = context.colours();
    storeView = context.storeView();
  }

  /**
   * Commits an applied command. If it ended an active {@code next}, that is acknowledged first,
   * with the generation and moment from before the command.
   */
  void commitAndAcknowledge(CommandRequest request, long previousGeneration, long previousMoment) {
    boolean isNext = request.command() instanceof Command.Next;
    if (activeNext != null && (isNext || !board.hasPendingSteps())) {
      replyAfterCommit(
          activeNext, new ServerMessage.Ack(activeNext.id(), previousGeneration, previousMoment));
      activeNext = null;
    }
    if (isNext) {
      activeNext = request;
    } else {
      replyAfterCommit(request, createAck(request));
    }
    commitAndChargeQuota(request);
  }

  void commitAndReject(CommandRequest request, ErrorInfo error) {
    replyAfterCommit(request, error.toErrorMessage(request.id()));
    commitAndChargeQuota(request);
  }

  /** Writes nothing, but still replies after the player's earlier commands. */
  void rejectWithoutReceipt(CommandRequest request, ErrorInfo error) {
    ServerMessage message = error.toErrorMessage(request.id());
    Consumer<ServerMessage> reply = request.reply();
    journal.runAfterPendingCommits(() -> reply.accept(message));
  }

  /** Replies with the stored receipt, or with {@code errorIfMissing} if there is none. */
  void replyToResend(CommandRequest resend, ErrorInfo errorIfMissing) {
    if (activeNext != null
        && activeNext.player().id() == resend.player().id()
        && activeNext.id() == resend.id()) {
      activeNext = activeNext.withResend(resend);
    } else {
      journal.findReceipt(
          resend.player().id(),
          resend.id(),
          receipt ->
              resend.reply().accept(receipt.orElse(errorIfMissing.toErrorMessage(resend.id()))));
    }
  }

  /** Saves the board's stepping progress if that is due, and returns when it is next due. */
  long saveIfDue(long nowNanos) {
    saveColours();
    if (nowNanos >= checkpointer.getNextSaveNanos()
        || (activeNext != null && !board.hasPendingSteps())) {
      saveProgress();
    }
    return checkpointer.getNextSaveNanos();
  }

  /** Writes nothing if nothing has changed, so that an idle board can close on a full disk. */
  void saveIfChanged() {
    saveColours();
    if (activeNext != null || !checkpointer.isSaved()) {
      saveProgress();
    }
  }

  private void saveColours() {
    if (colours.hasUnsavedChanges() && storeView.findPauseReason() == null) {
      colours.drainChanges(journal);
      recordActiveNext();
      var _ = checkpointer.commitEntries();
    }
  }

  private void saveProgress() {
    recordActiveNext();
    checkpointer.saveProgress();
  }

  /** Commits without a reply to {@code request}. */
  void commitAndChargeQuota(CommandRequest request) {
    if (colours.hasUnsavedChanges()) {
      // So that no stored cell has a colour whose assignment a crash could lose.
      colours.drainChanges(journal);
    }
    recordActiveNext();
    storageQuota.chargeWrite(
        request.authorization(), request.isLargeWrite(), checkpointer.commitEntries());
  }

  /** Stored steps always have a receipt, so that a resend after a crash does not repeat them. */
  private void recordActiveNext() {
    if (activeNext != null && board.hasPendingSteps()) {
      recordReceipt(activeNext, createAck(activeNext));
    } else if (activeNext != null) {
      replyAfterCommit(activeNext, createAck(activeNext));
      activeNext = null;
    }
  }

  /** Adds a receipt to the next commit, and replies after that. */
  void replyAfterCommit(CommandRequest request, ServerMessage message) {
    recordReceipt(request, message);
    // Capturing the request would keep its cells reachable until the commit.
    Consumer<ServerMessage> reply = request.reply();
    journal.runAfterNextCommit(() -> reply.accept(message));
  }

  void recordReceipt(CommandRequest request, ServerMessage message) {
    if (request.deduplicated()) {
      journal.putReceipt(request.player().id(), request.id(), message);
    }
  }

  ServerMessage createAck(CommandRequest request) {
    return new ServerMessage.Ack(request.id(), board.getGeneration(), board.getMoment());
  }
}
