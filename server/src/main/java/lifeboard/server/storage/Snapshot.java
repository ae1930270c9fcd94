package lifeboard.server.storage;

import java.util.List;
import lifeboard.engine.Algorithm;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.volume.SliceCommands;
import org.jspecify.annotations.Nullable;

/** The complete state of a board at one moment. */
public record Snapshot(long moment, long generation, Pattern pattern) {
  /**
   * Copies the board, or only {@code area} if it is not null. An area continues across joined edges
   * as a selection does, and is copied as cells on the unbounded plane.
   */
  public static Snapshot of(long moment, Life life, Pattern metadata, @Nullable Rect area) {
    Pattern pattern = area == null ? metadata.withBoard(life) : copyArea(life, area);
    return new Snapshot(moment, life.generation(), pattern);
  }

  /**
   * Returns an empty board with this geometry, rule and generation, which selects its algorithm.
   */
  public Life toEmptyLife() {
    Life life = new Life(pattern.geometry(), pattern.getRuleOrDefault());
    life.setGeneration(generation);
    life.setAlgorithm(Algorithm.AUTO);
    return life;
  }

  /**
   * Returns one slice of a 3-D board as a 2-D pattern without a rule. {@code area} is as in {@link
   * #of}.
   */
  public Pattern copySlice(Slice slice, @Nullable Rect area) {
    SliceCommands.checkSlice(slice, pattern.geometry());
    Geometry plane = slice.getGeometry(pattern.geometry());
    Topology topology = plane.getTopology();
    BlockSource cells = slice.createView(pattern.geometry(), pattern.content());
    return area == null
        ? new Pattern(
            Cells.copyOf(cells, plane.getExtent()), plane, null, "", "", List.of(), generation)
        : Pattern.of(
            topology.copyAcrossEdges(
                cells, topology.clipSelection(area).intersection(Geometry.UNBOUNDED.getExtent())));
  }

  /** Keeps the generation only if the meaning of the cells depends on its parity. */
  private static Pattern copyArea(Life life, Rect area) {
    if (life.getGeometry().isVolume()) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "This board is 3-D, so an area needs a slice");
    }
    Topology topology = life.getGeometry().getTopology();
    Rect selection = topology.clipSelection(area).intersection(Geometry.UNBOUNDED.getExtent());
    return new Pattern(
        life.holdsTree() ? life.copyArea(selection) : topology.copyAcrossEdges(life, selection),
        Geometry.UNBOUNDED,
        life.getRule(),
        "",
        "",
        List.of(),
        life.getRule().alternatesByGeneration() ? life.generation() : 0);
  }
}
