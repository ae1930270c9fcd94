package lifeboard.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.RangeOneRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;

/**
 * Cell-by-cell reference implementation of every rule family and topology. It shares only the
 * rules' scalar definitions with the engine, and has its own edges and B0 emulation. Other modules'
 * tests use it too.
 */
public final class NaiveLife {
  public record Cell(int x, int y) {}

  public Geometry geometry;
  public Rule rule;

  /** The current generation, whose parity matters to B0 rules. */
  public long generation;

  /** The cells in a nonzero state, which is 1 unless {@link #setState} gave another. */
  public Set<Cell> liveCells = new HashSet<>();

  private Map<Cell, Integer> statesAboveOne = new HashMap<>();

  public NaiveLife(Geometry geometry, Rule rule) {
    this.geometry = geometry;
    this.rule = rule;
  }

  /** Returns {@code cells} after {@code generationCount} steps from generation 0. */
  public static Cells stepCells(Cells cells, Geometry geometry, Rule rule, long generationCount) {
    NaiveLife life = new NaiveLife(geometry, rule);
    life.setCells(cells);
    life.step(generationCount);
    return life.toCells();
  }

  public static Set<Cell> toCellSet(Cells cells) {
    Set<Cell> set = new HashSet<>();
    cells.forEachRun((x, y, length) -> {
      for (int i = 0; i < length; i++) {
        set.add(new Cell(x + i, y));
      }
    });
    return set;
  }

  /** Replaces every cell. */
  public void setCells(Cells cells) {
    liveCells = new HashSet<>();
    statesAboveOne = new HashMap<>();
    toCellSet(cells).forEach(cell -> setState(cell.x, cell.y, cells.getState(cell.x, cell.y)));
  }

  public Cells toCells() {
    Cells.Builder builder = new Cells.Builder();
    liveCells.forEach(cell -> builder.add(cell.x, cell.y, statesAboveOne.getOrDefault(cell, 1)));
    return builder.build();
  }

  /** Counts the cells that are alive according to the rule. */
  public long getPopulation() {
    return liveCells.stream()
        .filter(cell -> rule.isAlive(statesAboveOne.getOrDefault(cell, 1)))
        .count();
  }

  public int getState(int x, int y) {
    Cell cell = wrapCell(x, y);
    return liveCells.contains(cell) ? statesAboveOne.getOrDefault(cell, 1) : 0;
  }

  public void setState(int x, int y, int state) {
    Cell cell = wrapCell(x, y);
    liveCells.remove(cell);
    statesAboveOne.remove(cell);
    if (state > 0) {
      liveCells.add(cell);
    }
    if (state > 1) {
      statesAboveOne.put(cell, state);
    }
  }

  public void setCell(int x, int y, boolean alive) {
    setState(x, y, alive ? 1 : 0);
  }

  public void toggleCell(int x, int y) {
    setCell(x, y, getState(x, y) == 0);
  }

  public void step(long generationCount) {
    for (long i = 0; i < generationCount; i++) {
      step();
    }
  }

  /** Computes every cell of each square that is within range of a nonzero cell. */
  public void step() {
    NaiveLife next = new NaiveLife(geometry, rule);
    int range = rule.getRange();
    int side = 4 * range;
    boolean isInverted = isBackgroundAlive(generation);
    boolean isNextInverted = isBackgroundAlive(generation + 1);
    for (Cell corner : findActiveSquares(side)) {
      int[][] states = new int[side + 2 * range][side + 2 * range];
      for (int row = 0; row < states.length; row++) {
        for (int column = 0; column < states.length; column++) {
          states[row][column] =
              getState(corner.x + column - range, corner.y + row - range) ^ (isInverted ? 1 : 0);
        }
      }
      for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
          if (isOnBoard(new Cell(corner.x + column, corner.y + row))) {
            int state =
                computeNextState(states, column + range, row + range) ^ (isNextInverted ? 1 : 0);
            if (state != 0) {
              next.setState(corner.x + column, corner.y + row, state);
            }
          }
        }
      }
    }
    liveCells = next.liveCells;
    statesAboveOne = next.statesAboveOne;
    generation++;
  }

  public boolean isOnBoard(Cell cell) {
    return (geometry.width() == 0 || (cell.x >= 0 && cell.x < geometry.width()))
        && (geometry.height() == 0 || (cell.y >= 0 && cell.y < geometry.height()));
  }

  /** Returns the top left corners of the aligned squares in which a cell can be nonzero next. */
  private Set<Cell> findActiveSquares(int side) {
    int range = rule.getRange();
    Set<Cell> corners = new HashSet<>();
    for (Cell cell : liveCells) {
      boolean crossesEdge =
          !isOnBoard(new Cell(cell.x - range, cell.y - range))
              || !isOnBoard(new Cell(cell.x + range, cell.y + range));
      // Away from the edges, a neighbourhood overlaps only the squares of its four corners.
      int stride = crossesEdge ? 1 : 2 * range;
      for (int dy = -range; dy <= range; dy += stride) {
        for (int dx = -range; dx <= range; dx += stride) {
          Cell other = wrapCell(cell.x + dx, cell.y + dy);
          corners.add(
              new Cell(
                  other.x - Math.floorMod(other.x, side), other.y - Math.floorMod(other.y, side)));
        }
      }
    }
    return corners;
  }

  /** Applies the rule as it is written, without B0 emulation. */
  private int computeNextState(int[][] states, int x, int y) {
    return switch (rule) {
      case TwoStateRule twoState -> {
        int cells = 0;
        for (int i = 0; i < 9; i++) {
          cells |= states[y + i / 3 - 1][x + i % 3 - 1] << i;
        }
        yield twoState.table().isAliveNext(cells) ? 1 : 0;
      }
      case RangeOneRule rangeOne -> {
        int[] nineStates = new int[9];
        for (int i = 0; i < 9; i++) {
          nineStates[i] = states[y + i / 3 - 1][x + i % 3 - 1];
        }
        yield rangeOne.computeNextState(nineStates, generation);
      }
      case VolumeRule _ -> throw new IllegalArgumentException("rule must be 2-D, but was " + rule);
      case LargerThanLifeRule larger -> {
        int count = 0;
        for (int dy = -rule.getRange(); dy <= rule.getRange(); dy++) {
          for (int dx = -rule.getRange(); dx <= rule.getRange(); dx++) {
            count += states[y + dy][x + dx] == 1 ? larger.getWeight(dx, dy) : 0;
          }
        }
        yield larger.computeNextState(states[y][x], count);
      }
    };
  }

  /** Under B0, the cells that are stored are those that differ from the background. */
  private boolean isBackgroundAlive(long atGeneration) {
    boolean isOdd = (atGeneration & 1) != 0;
    return switch (rule) {
      case RangeOneRule rangeOne -> {
        TransitionTable table = rangeOne.getBase().table();
        yield table.isAliveNext(0) && (isOdd || table.isAliveNext(TransitionTable.ALL_CELLS));
      }
      case LargerThanLifeRule larger ->
          larger.isBorn(0) && (isOdd || larger.survives(larger.getMaxCount()));
      case VolumeRule _ -> false;
    };
  }

  /** Crosses joined edges until the cell is on the board. Beyond a dead edge, it stays outside. */
  private Cell wrapCell(int x, int y) {
    Cell cell = new Cell(x, y);
    while (geometry.edges() != Edges.DEAD && !isOnBoard(cell)) {
      cell =
          geometry.edges() == Edges.SPHERE
              ? crossSphereEdge(cell.x, cell.y)
              : crossOppositeEdges(cell.x, cell.y);
    }
    return cell;
  }

  private Cell crossOppositeEdges(int x, int y) {
    int width = geometry.width();
    int height = geometry.height();
    Edges edges = geometry.edges();
    if (width > 0 && (x < 0 || x >= width)) {
      int crossingCount = Math.floorDiv(x, width);
      boolean isTwisted = edges == Edges.KLEIN_Y || edges == Edges.CROSS_SURFACE;
      return new Cell(
          Math.floorMod(x, width),
          moveAlongEdge(y, height, crossingCount, isTwisted, geometry.shiftY()));
    }
    int crossingCount = Math.floorDiv(y, height);
    boolean isTwisted = edges == Edges.KLEIN_X || edges == Edges.CROSS_SURFACE;
    return new Cell(
        moveAlongEdge(x, width, crossingCount, isTwisted, geometry.shiftX()),
        Math.floorMod(y, height));
  }

  private static int moveAlongEdge(
      int position, int size, int crossingCount, boolean isTwisted, int shift) {
    if (isTwisted) {
      return crossingCount % 2 == 0 ? position : size - 1 - position - shift;
    }
    return position + crossingCount * shift;
  }

  /** Top is joined to left, and right to bottom. Past a corner, the board is turned half round. */
  private Cell crossSphereEdge(int x, int y) {
    int side = geometry.width();
    boolean isOutsideX = x < 0 || x >= side;
    boolean isOutsideY = y < 0 || y >= side;
    int mirroredX = x < 0 ? -1 - x : 2 * side - 1 - x;
    int mirroredY = y < 0 ? -1 - y : 2 * side - 1 - y;
    if (isOutsideX && isOutsideY) {
      return new Cell(mirroredX, mirroredY);
    }
    return isOutsideX ? new Cell(y, mirroredX) : new Cell(mirroredY, x);
  }
}
