package lifeboard.server.board;

import java.util.function.Consumer;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeaseGroup;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredBoard;
import org.jspecify.annotations.Nullable;

/**
 * Loads a board, connects the objects that run it, and calls them in order on each tick. Confined
 * to the tick thread, except for the components that say otherwise.
 */
final class BoardComponents {
  final BoardState board;
  final Journal journal;
  final EditList editList;
  final EditRecorder recorder;
  final AnnotationCommandHandler annotationHandler;
  final BoardStoreView storeView;
  final FramePublisher publisher;
  final TickScheduler tickScheduler;
  final CommandQueue commandQueue;
  final PlayerColours colours;

  /** The {@link BoardLoader.Result#minBytes} of the load. */
  final long minLoadBytes;

  private final TickThread tickThread;
  private final Scheduler scheduler;
  private final Checkpointer checkpointer;
  private final CommandCommitter committer;
  private final TimedPasteScheduler pasteScheduler;
  private final MatchRunner matchRunner;
  private final ColourCountPublisher colourCountPublisher;

  /** Reads the store, which may block, and throws {@link Refusal} or {@link StorageException}. */
  BoardComponents(
      CatalogEntry entry,
      @Nullable ErrorInfo writeError,
      BoardDependencies dependencies,
      TickThread tickThread,
      LeaseGroup leases,
      Consumer<StorageException> onStorageFailure) {
    this.tickThread = tickThread;
    MemoryBudget budget = dependencies.budget();
    scheduler = dependencies.scheduler();
    BoardReader reader = dependencies.store().getBoardReader();
    StoredBoard stored = reader.readBoard(entry);
    var notes = reader.readNotes(entry.id());
    var bookmarks = reader.readBookmarks(entry.id());
    Lease cellsLease = leases.createLease(MemoryPool.BOARDS);
    BoardLoader.Result loaded = new BoardLoader(reader, stored).loadBoard(cellsLease);
    var cells = new BoardCells(loaded, cellsLease, leases.createLease(MemoryPool.BOARDS), budget);
    board = new BoardState(cells, loaded.error(), stored.state(), budget);
    minLoadBytes = loaded.minBytes();
    journal = dependencies.store().openJournal(entry.id(), onStorageFailure);
    publisher =
        new FramePublisher(
            tickThread::wake,
            scheduler,
            dependencies.metrics(),
            leases.createLease(MemoryPool.VIEWS));
    colourCountPublisher = new ColourCountPublisher(board, publisher);
    checkpointer =
        new Checkpointer(
            entry.id(), board, journal, dependencies, leases, loaded.replayCostNanos());
    annotationHandler =
        new AnnotationCommandHandler(board, journal, publisher, entry.name(), notes, bookmarks);
    storeView = new BoardStoreView(entry.id(), board, journal, dependencies, leases, writeError);
    tickScheduler =
        new TickScheduler(
            board,
            publisher,
            scheduler::getNanoTime,
            storeView::findPauseReason,
            dependencies.metrics());
    editList =
        EditListLoader.loadEditList(reader, entry.id(), board, leases.createLease(MemoryPool.UNDO));
    colours = new PlayerColours(reader.readPlayerColours(entry.id()), tickThread::wake);
    BoardContext context =
        new BoardContext(
            board,
            tickThread,
            journal,
            checkpointer,
            storeView,
            publisher.getPresence(),
            leases,
            budget,
            dependencies.quota(),
            editList,
            scheduler,
            colours);
    committer = new CommandCommitter(context);
    recorder = new EditRecorder(context);
    var planner = new AmendmentPlanner(board, editList, scheduler);
    var clockHandler = new ClockCommandHandler(context, tickScheduler, recorder);
    matchRunner =
        new MatchRunner(
            context,
            recorder,
            dependencies.authService().getOrCreateAcl(entry.id()),
            new MatchPublisher(board, publisher),
            reader.readMatch(entry.id()));
    var processor =
        new CommandProcessor(
            context,
            planner,
            recorder,
            committer,
            clockHandler,
            annotationHandler,
            new MatchCommandHandler(context, recorder, matchRunner));
    var resolver = new PrerequisiteResolver(board, editList, planner, annotationHandler);
    var preparer = new CommandPreparer(context, resolver, processor, clockHandler, planner);
    var schedule = new PasteSchedule(entry.id(), context, publisher, dependencies);
    pasteScheduler = new TimedPasteScheduler(context, schedule, processor, committer);
    board.setReplacementListener(pasteScheduler::onBoardReplaced);
    commandQueue =
        new CommandQueue(tickThread, storeView, preparer, processor, pasteScheduler, colours);
  }

  /** Steps, publishes and saves whatever is due, and returns the next deadline in nanoseconds. */
  long runTick() {
    tickThread.assertCurrentThread();
    long stepNanos =
        tickScheduler.runTick(() -> {
          pasteScheduler.applyDuePastes();
          matchRunner.runTick();
        });
    long saveNanos = committer.saveIfDue(scheduler.getNanoTime());
    long countNanos = colourCountPublisher.publishIfDue(scheduler.getNanoTime());
    return Math.min(
        Math.min(stepNanos, saveNanos), Math.min(countNanos, matchRunner.getNextDeadlineNanos()));
  }

  /** Returns whether the board must stay open without players. */
  boolean isRunningUnattended() {
    return board.getLoadError() == null
        && (matchRunner.getState().isRoundInProgress()
            || (board.isKeepRunningEnabled() && (board.isRunning() || board.hasPendingSteps())));
  }

  /** Ends a {@code next} command, queues the last commit, and returns the record that it stores. */
  BoardRecord saveForClose() {
    if (board.hasPendingSteps()) {
      board.setRunning(false);
    }
    committer.saveIfChanged();
    return checkpointer.getSavedRecord();
  }

  /** Removes the references to the board from objects that outlive it. */
  void close() {
    matchRunner.close();
  }
}
