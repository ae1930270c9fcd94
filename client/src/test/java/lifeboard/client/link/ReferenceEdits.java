package lifeboard.client.link;

import static java.util.Objects.requireNonNullElse;

import java.util.function.UnaryOperator;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.NaiveLife;
import lifeboard.engine.NaiveLife.Cell;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.protocol.Command;

/**
 * Computes the values that a cell edit writes, cell by cell and without the server's edit logic.
 * The result is a function that writes the same values to any other state of the board.
 *
 * @param board the cells to which the edit is first applied
 * @param liveState the state of the author's colour, or 1 on a board without colours
 */
record ReferenceEdits(Geometry geometry, Cells board, int liveState) {
  UnaryOperator<Cells> computeWrite(Command.Toggle toggle) {
    Cells cell = Cells.of(toggle.x(), toggle.y());
    return toggle.state() == null || (toggle.state() == 1 && liveState != 1)
        ? invert(cell)
        : toggleStates(cell.mapStates(_ -> toggle.state()));
  }

  UnaryOperator<Cells> computeWrite(Command.Paste paste) {
    UnaryOperator<Cell> translation = cell -> new Cell(cell.x() + paste.x(), cell.y() + paste.y());
    Cells pasted = mapOntoBoard(applyColour(paste.rle()), translation);
    return switch (paste.getModeOrDefault()) {
      case ADD -> overwrite(Cells.EMPTY, pasted);
      case ERASE -> overwrite(pasted, Cells.EMPTY);
      case XOR -> liveState == 1 ? toggleStates(pasted) : invert(pasted);
      case REPLACE ->
          overwrite(mapOntoBoard(Cells.createFilled(paste.rle().getBounds()), translation), pasted);
    };
  }

  UnaryOperator<Cells> computeWrite(Command.Alter alter) {
    Rect area =
        geometry.edges() == Edges.DEAD
            ? alter.area().intersection(geometry.getExtent())
            : alter.area();
    Cells areaCells = mapOntoBoard(Cells.createFilled(area), cell -> cell);
    // A quarter turn is about the area's centre, rounded toward the original top left corner.
    int shift = (area.width() - area.height()) / 2;
    int left = area.x() + shift;
    int top = area.y() - shift;
    return switch (alter.op()) {
      case CLEAR -> overwrite(areaCells, Cells.EMPTY);
      case CLEAR_OUTSIDE -> cells -> cells.intersect(areaCells);
      case INVERT -> invert(areaCells);
      case RANDOM ->
          overwrite(areaCells, alter.density() == 1 ? applyColour(areaCells) : Cells.EMPTY);
      case MOVE ->
          transform(
              area,
              cell ->
                  new Cell(
                      cell.x() + requireNonNullElse(alter.dx(), 0),
                      cell.y() + requireNonNullElse(alter.dy(), 0)));
      case FLIP_X ->
          transform(area, cell -> new Cell(area.x() + area.right() - 1 - cell.x(), cell.y()));
      case FLIP_Y ->
          transform(area, cell -> new Cell(cell.x(), area.y() + area.bottom() - 1 - cell.y()));
      case TURN_RIGHT ->
          transform(
              area,
              cell -> new Cell(left + area.bottom() - 1 - cell.y(), top + cell.x() - area.x()));
      case TURN_LEFT ->
          transform(
              area,
              cell -> new Cell(left + cell.y() - area.y(), top + area.right() - 1 - cell.x()));
    };
  }

  private UnaryOperator<Cells> transform(Rect area, UnaryOperator<Cell> mapping) {
    Cells areaCells = Cells.createFilled(area);
    Cells.Builder selected = new Cells.Builder();
    for (Cell cell : NaiveLife.toCellSet(areaCells)) {
      Topology.Position source = geometry.getTopology().mapCell(cell.x(), cell.y());
      selected.add(cell.x(), cell.y(), board.getState(source.x(), source.y()));
    }
    return overwrite(
        mapOntoBoard(areaCells, cell -> cell), mapOntoBoard(selected.build(), mapping));
  }

  private UnaryOperator<Cells> toggleStates(Cells cells) {
    Cells.Builder written = new Cells.Builder();
    for (Cell cell : NaiveLife.toCellSet(cells)) {
      int state = cells.getState(cell.x(), cell.y());
      written.add(cell.x(), cell.y(), board.getState(cell.x(), cell.y()) == state ? 0 : state);
    }
    return overwrite(cells, written.build());
  }

  private UnaryOperator<Cells> invert(Cells cells) {
    return overwrite(cells, applyColour(cells).subtract(board));
  }

  private Cells applyColour(Cells cells) {
    return cells.mapStates(state -> state == 1 ? liveState : state);
  }

  private static UnaryOperator<Cells> overwrite(Cells cleared, Cells added) {
    return cells -> cells.subtract(cleared).union(added);
  }

  /** The topology decides which state wins where a corner maps two cells to one. */
  private Cells mapOntoBoard(Cells cells, UnaryOperator<Cell> mapping) {
    Cells.Builder mapped = new Cells.Builder();
    for (Cell source : NaiveLife.toCellSet(cells)) {
      Cell cell = mapping.apply(source);
      mapped.add(cell.x(), cell.y(), cells.getState(source.x(), source.y()));
    }
    return geometry.getTopology().mapCells(mapped.build(), 0, 0);
  }
}
