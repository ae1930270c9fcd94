package lifeboard.server.board;

import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.server.board.Prerequisite.HistoricalBoard;
import lifeboard.server.board.Prerequisite.WorkingMemory;
import lifeboard.server.storage.EditRecord;

/**
 * Determines a command's {@link Prerequisite} from the board's current state. Confined to the tick
 * thread.
 */
final class PrerequisiteResolver {
  /** The edit's cells, the board's cells under them, and two combinations of those. */
  private static final int COPIES_PER_PATCH = 4;

  /** A patch of more blocks may be stored as a snapshot of the whole board. */
  private static final int MAX_BLOCKS_WITHOUT_SNAPSHOT = 256;

  private final BoardState board;
  private final EditList editList;
  private final AmendmentPlanner planner;
  private final AnnotationCommandHandler annotationHandler;

  PrerequisiteResolver(
      BoardState board,
      EditList editList,
      AmendmentPlanner planner,
      AnnotationCommandHandler annotationHandler) {
    this.board = board;
    this.editList = editList;
    this.planner = planner;
    this.annotationHandler = annotationHandler;
  }

  /** A command that is certain to be rejected needs no replay. */
  Prerequisite resolvePrerequisite(CommandRequest request) {
    try {
      return switch (planner.planAmendment(request)) {
        case null -> resolveForPresent(request.command());
        case Amendment.Restoration(EditRecord inverted) ->
            new HistoricalBoard(inverted.moment() - 1, false);
        case Amendment.ListChange change -> {
          InPlaceAmendment inPlace = InPlaceAmendment.tryCreate(change, editList, board);
          yield inPlace == null
              ? new Prerequisite.ReplayedAmendment(estimateEditBytes(request.command()))
              : requireMemoryForPatch(inPlace.estimateBlockCount());
        }
      };
    } catch (Refusal _) {
      return Prerequisite.NONE;
    }
  }

  private Prerequisite resolveForPresent(Command command) {
    return switch (command) {
      case Command.Paste paste -> requireMemoryForPatch(estimateChangedBlocks(paste));
      case Command.Alter alter -> requireMemoryForPatch(estimateChangedBlocks(alter));
      case Command.Randomize randomize when randomize.slice() != null ->
          requireMemory(estimateVolumeBlocks(randomize) * Cells.BLOCK_BYTES);
      case Command.Randomize randomize ->
          randomize.area() == null && !board.getLife().getGeometry().isBounded()
              ? Prerequisite.NONE
              : requireMemory(
                  board
                          .getCells()
                          .countCoveredBlocks(
                              requireNonNullElse(randomize.area(), getExtent())
                                  .intersection(getExtent()))
                      * Cells.BLOCK_BYTES);
      case Command.Load load -> new WorkingMemory(0, load.pattern().getMemoryBytes());
      case Command.Configure configure ->
          requireMemory(board.estimateCopyBytes(null) + estimateExpandedBytes(configure));

      case Command.Restore restore -> new HistoricalBoard(restore.at(), false);
      case Command.Reset _ ->
          board.hasSteppedSinceEdit()
              ? new HistoricalBoard(board.getLastEditMoment(), true)
              : Prerequisite.NONE;
      case Command.Bookmark(String name, Long at) ->
          annotationHandler.hasBookmark(name)
              ? Prerequisite.NONE
              : at == null
                  ? new WorkingMemory(board.estimateCopyBytes(null), 0)
                  : new HistoricalBoard(at, false);
      // A query of an earlier moment runs inside its replay, so that the board is not copied.
      case Command.Locate(Rect area, Long at, _) ->
          at == null && area != null
              ? new WorkingMemory(board.estimateCopyBytes(area), 0)
              : Prerequisite.NONE;
      case Command.Undo _,
          Command.Redo _,
          Command.Toggle _,
          Command.Clear _,
          Command.Go _,
          Command.Stop _,
          Command.Next _,
          Command.Speed _,
          Command.SetAlgorithm _,
          Command.Keep _,
          Command.Say _,
          Command.Summon _,
          Command.Note _,
          Command.Unmark _,
          Command.Govern _,
          Command.Appoint _,
          Command.Remove _,
          MatchCommand _,
          Command.Revert _,
          Command.PreviewRevert _,
          Command.Scheduling _,
          Command.History _ ->
          Prerequisite.NONE;
    };
  }

  /** An inserted edit's values are two more copies, but it is never stored as a snapshot. */
  private long estimateEditBytes(Command command) {
    long blockCount =
        command instanceof Command.Paste paste
            ? estimateChangedBlocks(paste)
            : command instanceof Command.Alter alter ? estimateChangedBlocks(alter) : 0;
    return blockCount * (COPIES_PER_PATCH + 2) * Cells.BLOCK_BYTES;
  }

  private long estimateVolumeBlocks(Command.Edit edit) {
    return Math.min(
        4 * SliceCommands.estimateBlockCount(edit),
        board.getCells().countCoveredBlocks(getExtent()));
  }

  private long estimateChangedBlocks(Command.Paste paste) {
    if (paste.slice() != null) {
      return estimateVolumeBlocks(paste);
    }
    boolean clearsBounds = paste.getModeOrDefault() == Command.Paste.Mode.REPLACE;
    // The board's cells under even one pasted plane may have every plane.
    return (long) paste.rle().getBlockCount() * getPlaneCount()
        + (clearsBounds ? estimateLiveBlocks(findPastedArea(paste)) : 0);
  }

  private long estimateChangedBlocks(Command.Alter alter) {
    if (alter.slice() != null) {
      return estimateVolumeBlocks(alter);
    }
    return switch (alter.op()) {
      case INVERT, RANDOM -> board.getCells().countCoveredBlocks(alter.area()) * getPlaneCount();
      case CLEAR_OUTSIDE ->
          board.getLife().holdsTree()
              ? getExtent().subtract(alter.area()).stream()
                  .mapToLong(this::estimateLiveBlocks)
                  .sum()
              : estimateLiveBlocks(getExtent());
      case CLEAR, MOVE, FLIP_X, FLIP_Y, TURN_RIGHT, TURN_LEFT -> estimateLiveBlocks(alter.area());
    };
  }

  /** An area that cannot be expanded needs no memory, because planning refuses it. */
  private long estimateLiveBlocks(Rect area) {
    return board.getLife().canExpand(area) ? board.estimateCopyBytes(area) / Cells.BLOCK_BYTES : 0;
  }

  /** A tree is expanded for a geometry or a rule that HashLife does not support. */
  private long estimateExpandedBytes(Command.Configure configure) {
    Life life = board.getLife();
    Geometry geometry = configure.applyTo(life.getGeometry());
    return life.holdsTree() && !Life.supportsHashLife(geometry, configure.applyTo(life.getRule()))
        ? estimateLiveBlocks(geometry.getExtent()) * Cells.BLOCK_BYTES
        : 0;
  }

  /** The estimate for a tree depends on the position of the area, and not only on its size. */
  private Rect findPastedArea(Command.Paste paste) {
    return board.getLife().holdsTree()
        ? EditPlanner.computeAccessedArea(paste, board.getLife().getGeometry())
        : paste.rle().getBounds();
  }

  private int getPlaneCount() {
    return board.getLife().getRule().getPlaneCount();
  }

  private Rect getExtent() {
    return board.getLife().getGeometry().getExtent();
  }

  private Prerequisite requireMemoryForPatch(long blockCount) {
    long snapshotBytes =
        blockCount > MAX_BLOCKS_WITHOUT_SNAPSHOT ? board.estimateCopyBytes(null) : 0;
    return requireMemory(blockCount * COPIES_PER_PATCH * Cells.BLOCK_BYTES + snapshotBytes);
  }

  private static Prerequisite requireMemory(long bytes) {
    return new WorkingMemory(bytes, bytes);
  }
}
