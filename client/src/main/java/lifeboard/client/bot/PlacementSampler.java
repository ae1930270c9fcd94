package lifeboard.client.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.match.MatchStamp;

/**
 * Draws random, valid placements for one turn. It looks only at a square region around a random
 * cell within reach, so a turn costs about the same on any board, and no position on the torus is
 * special. Placements are in the region's coordinates until {@link #toBoard} maps them.
 */
public final class PlacementSampler {
  static final int MAX_REGION_SIDE = 128;

  /** The dead cells required around a stamp, which would otherwise be destroyed at once. */
  private static final int CLEARANCE = 2;

  /** Keeps stamps away from the region's edges, beyond which nothing is known. */
  private static final int REGION_MARGIN = 12;

  private static final int MAX_ATTEMPTS = 24;

  private final BotSituation situation;
  private final RandomGenerator random;
  private final Rect region;
  private final Cells cells;
  private final Cells reach;
  private final Cells targets;

  public PlacementSampler(BotSituation situation, RandomGenerator random) {
    this.situation = situation;
    this.random = random;
    Geometry geometry = situation.rule().geometry();
    Topology topology = geometry.getTopology();
    Cells wholeReach = situation.rule().computeReach(situation.board());
    Topology.Position centre = chooseCell(wholeReach);
    int side = Math.min(MAX_REGION_SIDE, geometry.width());
    region = new Rect(centre.x() - side / 2, centre.y() - side / 2, side, side);
    cells = topology.copyAcrossEdges(situation.board(), region).translate(-region.x(), -region.y());
    reach =
        topology
            .copyAcrossEdges(wholeReach, region.expand(-REGION_MARGIN))
            .translate(-region.x(), -region.y());
    int ownState = ColouredRule.toState(situation.rule().colour());
    targets = cells.mapStates(state -> state == ownState ? 0 : 1);
  }

  /**
   * Places {@code stamp} on any empty spot. Like the other methods, it is empty if it finds none,
   * or cannot afford it.
   */
  public Optional<Cells> sampleAnywhere(MatchStamp stamp) {
    for (int attempt = 0; attempt < MAX_ATTEMPTS && isAffordable(stamp); attempt++) {
      Topology.Position position = chooseCell(reach);
      Optional<Cells> placement =
          tryCentreAt(chooseOrientation(stamp).cells(), position.x(), position.y());
      if (placement.isPresent()) {
        return placement;
      }
    }
    return Optional.empty();
  }

  /**
   * Places {@code stamp} as near as possible to a random cell of an opponent, on a straight line to
   * it. A stamp that travels is aimed along that line.
   */
  public Optional<Cells> sampleAtOpponent(MatchStamp stamp) {
    for (int attempt = 0;
        attempt < MAX_ATTEMPTS && isAffordable(stamp) && !targets.isEmpty();
        attempt++) {
      Topology.Position target = chooseCell(targets);
      MatchStamp.Orientation orientation = chooseOrientation(stamp);
      boolean travels = stamp.getGenerationsPerCell() > 0;
      int dx = travels ? orientation.dx() : random.nextInt(-1, 2);
      int dy = travels ? orientation.dy() : random.nextInt(-1, 2);
      for (int distance = 1; distance < region.width(); distance++) {
        Optional<Cells> placement =
            tryCentreAt(
                orientation.cells(), target.x() - dx * distance, target.y() - dy * distance);
        if (placement.isPresent()) {
          return placement;
        }
      }
    }
    return Optional.empty();
  }

  /** Maps a placement to the board's coordinates. It may lie beyond an edge. */
  public Cells toBoard(Cells placement) {
    return placement.translate(region.x(), region.y());
  }

  int getRegionSide() {
    return region.width();
  }

  Cells getRegionCells() {
    return cells;
  }

  private boolean isAffordable(MatchStamp stamp) {
    return stamp.getCost() <= situation.availableCells();
  }

  private MatchStamp.Orientation chooseOrientation(MatchStamp stamp) {
    List<MatchStamp.Orientation> orientations = stamp.getOrientations();
    return orientations.get(random.nextInt(orientations.size()));
  }

  private Optional<Cells> tryCentreAt(Cells stamp, int x, int y) {
    Rect size = stamp.getBounds();
    Rect area = new Rect(x - size.width() / 2, y - size.height() / 2, size.width(), size.height());
    return reach.isAlive(x, y)
            && cells.countCells(area.expand(CLEARANCE)) == 0
            && reach.countCells(area) == area.area()
        ? Optional.of(stamp.translate(area.x(), area.y()))
        : Optional.empty();
  }

  /** Returns one of {@code candidates}, which must not be empty, with equal probabilities. */
  private Topology.Position chooseCell(Cells candidates) {
    long[] remaining = {random.nextLong(candidates.getPopulation())};
    List<Topology.Position> chosen = new ArrayList<>(1);
    candidates.forEachRun((x, y, length) -> {
      if (remaining[0] >= 0 && remaining[0] < length) {
        chosen.add(new Topology.Position(x + (int) remaining[0], y));
      }
      remaining[0] -= length;
    });
    return chosen.getFirst();
  }
}
