package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.storage.Journal;

/**
 * Keeps each player's commands in order, and passes each on at most once. A command that has to
 * wait blocks that player's later commands, and nobody else's. Confined to the tick thread.
 */
final class CommandQueue {
  /** Exceeds the limit on pending commits, so an evicted player's highest id is always stored. */
  private static final int MAX_CACHED_PLAYER_IDS = 2 * Journal.MAX_PENDING_COMMITS;

  private final TickThread tickThread;
  private final BoardStoreView storeView;
  private final CommandPreparer preparer;
  private final CommandProcessor processor;
  private final TimedPasteScheduler pasteScheduler;
  private final PlayerColours colours;

  /** Has an entry for each blocked player, even if nothing is queued. */
  private final Map<Long, List<CommandRequest>> blockedRequests = new HashMap<>();

  private final Long2LongLinkedOpenHashMap highestCommandIds = new Long2LongLinkedOpenHashMap();

  CommandQueue(
      TickThread tickThread,
      BoardStoreView storeView,
      CommandPreparer preparer,
      CommandProcessor processor,
      TimedPasteScheduler pasteScheduler,
      PlayerColours colours) {
    this.colours = colours;
    this.pasteScheduler = pasteScheduler;
    this.tickThread = tickThread;
    this.storeView = storeView;
    this.preparer = preparer;
    this.processor = processor;
  }

  void enqueueCommand(CommandRequest request) {
    tickThread.assertCurrentThread();
    long playerId = request.player().id();
    List<CommandRequest> blocked = blockedRequests.get(playerId);
    if (blocked != null) {
      blocked.add(request);
    } else if (!request.deduplicated() || request.isQuery()) {
      dispatchCommand(request);
    } else if (pasteScheduler.tryAttachResend(request)) {
      return;
    } else if (!highestCommandIds.containsKey(playerId)) {
      loadHighestId(request);
    } else if (request.id() <= highestCommandIds.get(playerId)) {
      processor.replyToResend(request);
    } else {
      cacheHighestId(playerId, request.id());
      dispatchCommand(request);
    }
  }

  /**
   * Rejects the blocked queries of a closed connection. Each may need a long replay, which would
   * delay the player's next connection.
   */
  void dropQueries(BoardAuthorization authorization) {
    Iterator<CommandRequest> requests =
        blockedRequests.getOrDefault(authorization.getPlayerId(), List.of()).iterator();
    while (requests.hasNext()) {
      CommandRequest request = requests.next();
      if (request.authorization().equals(authorization) && request.isQuery()) {
        requests.remove();
        request.reject(new ErrorInfo(ErrorCode.BUSY, "The connection is closed"));
      }
    }
  }

  private void dispatchCommand(CommandRequest submitted) {
    // An earlier command may have changed the player's colour since this one was submitted.
    CommandRequest request =
        submitted.withColour(
            colours.resolveColour(
                submitted.authorization().getIdentity().subjectId(), submitted.player().colour()));
    if (pasteScheduler.tryHandleCommand(request)) {
      return;
    }
    if (request.isExpensive() || request.isQuery()) {
      preparer.prepareAndRun(request, blockPlayer(request.player().id()));
    } else {
      processor.processCommand(request, null);
    }
  }

  /** Reads the player's highest stored command id, and then enqueues {@code request} again. */
  private void loadHighestId(CommandRequest request) {
    long playerId = request.player().id();
    Runnable unblock = blockPlayer(playerId);
    Futures.whenDone(
        storeView.findHighestCommandId(playerId),
        tickThread,
        highestId -> {
          cacheHighestId(playerId, highestId);
          requireNonNull(blockedRequests.get(playerId)).addFirst(request);
          unblock.run();
        },
        error -> {
          request.rejectUnprocessed(error);
          unblock.run();
        });
  }

  /** Holds back the player's commands until the returned action runs. */
  private Runnable blockPlayer(long playerId) {
    List<CommandRequest> blocked = new ArrayList<>();
    blockedRequests.put(playerId, blocked);
    return () -> {
      blockedRequests.remove(playerId);
      blocked.forEach(this::enqueueCommand);
    };
  }

  private void cacheHighestId(long playerId, long commandId) {
    highestCommandIds.putAndMoveToLast(playerId, commandId);
    if (highestCommandIds.size() > MAX_CACHED_PLAYER_IDS) {
      highestCommandIds.removeFirstLong();
    }
  }
}
