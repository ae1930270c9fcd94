package lifeboard.desktop.tool;

import java.util.List;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.HistoryView;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * A region of a board to download. The client has only the tiles that it subscribes to.
 *
 * @param area empty for the whole board
 * @param moment null for the live board
 * @param frozenFrame if not null, the source of the cells, because a frozen generation cannot be
 *     downloaded
 * @param slice the slice of a 3-D board that has {@code area}; null on a 2-D board
 */
public record BoardRegion(
    BoardClient client,
    Rect area,
    @Nullable Long moment,
    HistoryView.@Nullable HistoricalFrame frozenFrame,
    @Nullable Slice slice) {

  static final String OUTSIDE_FROZEN_VIEW_MESSAGE =
      "While your view is frozen, that needs a selection that is on screen, at a zoom of 1:1 or more.";

  /** A region of the displayed board, whether live, frozen or in history. */
  public BoardRegion(BoardViewModel viewModel, Rect area) {
    this(
        viewModel.getClient(),
        area,
        viewModel.getHistoryMoment(),
        viewModel.isFrozen() ? viewModel.getHistoryFrame() : null,
        viewModel.getSlices().getSlice());
  }

  public BoardRegion withMoment(long newMoment) {
    return new BoardRegion(client, area, newMoment, null, slice);
  }

  /**
   * Downloads the whole board with its metadata, or the cells of {@code area} at the origin with
   * only the board's rule. Blocks.
   */
  public Pattern downloadPattern(BackgroundTask task) {
    if (frozenFrame != null) {
      return copyFrozenCells(frozenFrame);
    }
    Pattern pattern =
        task.await(
            slice == null || area.isEmpty()
                ? client.download(area.isEmpty() ? null : area, moment, task::setBytesTransferred)
                : client.downloadSlice(slice, area, moment, task::setBytesTransferred));
    task.setBytesTransferred(0);
    return area.isEmpty()
        ? pattern
        : createFragment(moveToOrigin(pattern), pattern.rule(), pattern.generation());
  }

  private Pattern copyFrozenCells(HistoryView.HistoricalFrame frame) {
    ViewportTiles tiles =
        slice == null ? frame.tiles() : frame.tiles().getSlice(slice, frame.geometry());
    Viewport viewport = tiles.getViewport();
    Topology topology =
        (slice == null ? frame.geometry() : slice.getGeometry(frame.geometry())).getTopology();
    if (area.isEmpty()
        || viewport.zoom() > 0
        || !viewport.toCellBounds().contains(topology.computeEnclosingArea(area))) {
      throw new Refusal(ErrorCode.INVALID_VALUE, OUTSIDE_FROZEN_VIEW_MESSAGE);
    }
    return createFragment(
        topology.copyAcrossEdges(tiles, area).translateToOrigin(),
        frame.rule(),
        frame.generation());
  }

  /**
   * Keeps the generation only if the meaning of the cells depends on its parity. The cells of a
   * slice have no rule.
   */
  private Pattern createFragment(BlockSource cells, @Nullable Rule rule, long generation) {
    return new Pattern(
        cells,
        Geometry.UNBOUNDED,
        slice == null ? rule : null,
        "",
        "",
        List.of(),
        rule != null && rule.alternatesByGeneration() ? generation : 0);
  }

  private static BlockSource moveToOrigin(Pattern pattern) {
    if (!PatternTrees.isLargeTree(pattern)) {
      return pattern.cells().translateToOrigin();
    }
    Rect bounds = pattern.content().computeBounds();
    return pattern
        .toTree()
        .translate(-bounds.x(), -bounds.y(), Cells.Builder.DEFAULT_MEMORY_LIMIT_BYTES);
  }
}
