package lifeboard.protocol.match;

import java.util.Optional;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;

/**
 * Where one team may place cells: on dead cells within {@code reach} of its home or of one of its
 * live cells. Distance is Chebyshev distance, across the edges. Each {@code board} has the states
 * of {@link ColouredRule}. The {@code cells} to place may lie beyond an edge, and their states are
 * ignored.
 */
public record PlacementRule(Geometry geometry, int colour, Rect home, int reach) {
  /** Returns every cell within reach, dead or alive, with state 1. */
  public Cells computeReach(BlockSource board) {
    return dilate(copyOwnCells(board, geometry.getExtent()).union(Cells.createFilled(home)));
  }

  /** Returns those of {@code cells} that are alive or out of reach, in board coordinates. */
  public Cells findInvalidCells(BlockSource board, Cells cells) {
    Cells boardCells = mapToBoard(cells);
    return findUnreachableCells(board, cells)
        .union(boardCells.intersect(boardCells.readStatesFrom(board)));
  }

  /**
   * Returns why {@code cells} cannot be placed with a bank that holds {@code balance}: {@code
   * over_allowance} if they cost more, {@code forbidden} if one is out of reach, or {@code
   * invalid_value} if one is alive. The work is bounded by the balance and the board's size.
   */
  public Optional<ErrorInfo> findError(BlockSource board, Cells cells, double balance) {
    long availableCount = BankTerms.toWholeCells(balance);
    if (cells.getPopulation() > availableCount) {
      return createError(
          ErrorCode.OVER_ALLOWANCE,
          "That costs " + cells.getPopulation() + ", but your bank has " + availableCount);
    }
    if (!findUnreachableCells(board, cells).isEmpty()) {
      return createError(
          ErrorCode.FORBIDDEN,
          "Out of reach: place within " + reach + " cells of your home or your colour");
    }
    if (!mapToBoard(cells).readStatesFrom(board).isEmpty()) {
      return createError(
          ErrorCode.INVALID_VALUE, "Live cells are in the way: place on empty cells");
    }
    return Optional.empty();
  }

  /** Reads only the part of the board that is within reach of {@code cells}. */
  private Cells findUnreachableCells(BlockSource board, Cells cells) {
    Cells sources = Cells.EMPTY;
    for (Rect area : geometry.getTopology().mapArea(cells.getBounds().expand(reach))) {
      sources =
          sources
              .union(copyOwnCells(board, area))
              .union(Cells.createFilled(home.intersection(area)));
    }
    return mapToBoard(cells).subtract(dilate(sources));
  }

  private Cells copyOwnCells(BlockSource board, Rect area) {
    int state = ColouredRule.toState(colour);
    Cells.Builder builder = new Cells.Builder();
    long[] ownRows = new long[BlockSource.BLOCK_SIZE];
    board.forEachBlock(
        area,
        (blockX, blockY, rows) -> {
          for (int row = 0; row < ownRows.length; row++) {
            ownRows[row] = Blocks.getStateWord(rows, row, state);
          }
          builder.addBlock(blockX, blockY, ownRows);
        });
    return Cells.copyOf(builder.build(), area);
  }

  /**
   * Grows each cell to a square, whose side doubles in each pass until it is {@code 2 * reach + 1}.
   */
  private Cells dilate(Cells cells) {
    Cells result = cells;
    for (int side = 1; side <= 2 * reach; side *= 2) {
      int shift = Math.min(side, 2 * reach + 1 - side);
      result = result.union(result.translate(shift, 0));
      result = result.union(result.translate(0, shift));
    }
    return geometry.getTopology().mapCells(result, -reach, -reach);
  }

  private Cells mapToBoard(Cells cells) {
    return geometry
        .getTopology()
        .mapCells(cells.getMaxState() > 1 ? cells.mapStates(_ -> 1) : cells, 0, 0);
  }

  private static Optional<ErrorInfo> createError(ErrorCode code, String message) {
    return Optional.of(new ErrorInfo(code, message));
  }
}
