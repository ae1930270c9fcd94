package lifeboard.protocol.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.Topology.Position;
import lifeboard.protocol.Command;

/** Applies edits one cell at a time, as a reference for {@link EditPlanner}. */
final class NaiveEditor {
  boolean isOffBoard;

  /** Whether the edit wrote two different states to one cell, of which either may win. */
  boolean isAmbiguous;

  private final Topology topology;
  private final Map<Position, Integer> states;

  NaiveEditor(Geometry geometry, Cells cells) {
    topology = geometry.getTopology();
    states = toMap(cells);
  }

  void applyEdit(Command.Edit edit) {
    switch (edit) {
      case Command.Toggle(int x, int y, Integer state, _) ->
          mapStates(Map.of(new Position(x, y), 1))
              .keySet()
              .forEach(cell -> toggleCell(cell, state));
      case Command.Paste paste -> applyPaste(paste);
      case Command.Alter alter -> applyAlter(alter);
      default -> throw new IllegalArgumentException("Unsupported edit: " + edit);
    }
  }

  Cells toCells() {
    Cells.Builder builder = new Cells.Builder();
    states.forEach((cell, state) -> builder.add(cell.x(), cell.y(), state));
    return builder.build();
  }

  private void applyPaste(Command.Paste paste) {
    Cells pasted = paste.rle().translate(paste.x(), paste.y());
    Map<Position, Integer> cells = mapStates(toMap(pasted));
    switch (paste.getModeOrDefault()) {
      case ADD -> states.putAll(cells);
      case ERASE -> states.keySet().removeAll(cells.keySet());
      case XOR -> cells.forEach(this::toggleCell);
      case REPLACE -> {
        listBoardCells(pasted.getBounds()).forEach(states::remove);
        states.putAll(cells);
      }
    }
  }

  private void applyAlter(Command.Alter alter) {
    Rect area = topology.clipSelection(alter.area());
    int centreX = area.x() + area.width() / 2;
    int centreY = area.y() + area.height() / 2;
    switch (alter.op()) {
      case CLEAR -> listBoardCells(area).forEach(states::remove);
      case CLEAR_OUTSIDE -> states.keySet().retainAll(listBoardCells(area));
      case INVERT -> listBoardCells(area).forEach(cell -> toggleCell(cell, null));
      case MOVE ->
          moveCells(area, cell -> new Position(cell.x() + alter.dx(), cell.y() + alter.dy()));
      case FLIP_X ->
          moveCells(area, cell -> new Position(area.x() + area.right() - 1 - cell.x(), cell.y()));
      case FLIP_Y ->
          moveCells(area, cell -> new Position(cell.x(), area.y() + area.bottom() - 1 - cell.y()));
      case TURN_RIGHT ->
          moveCells(
              area,
              cell -> new Position(centreX - (cell.y() - centreY), centreY + (cell.x() - centreX)));
      case TURN_LEFT ->
          moveCells(
              area,
              cell -> new Position(centreX + (cell.y() - centreY), centreY - (cell.x() - centreX)));
      case RANDOM -> throw new IllegalArgumentException("Unsupported edit: " + alter);
    }
  }

  private void moveCells(Rect area, UnaryOperator<Position> mapping) {
    Map<Position, Integer> moved = new HashMap<>();
    for (Position cell : listCells(area)) {
      int state = states.getOrDefault(topology.mapCell(cell.x(), cell.y()), 0);
      if (state != 0) {
        moved.put(mapping.apply(cell), state);
      }
    }
    listBoardCells(area).forEach(states::remove);
    states.putAll(mapStates(moved));
  }

  private void toggleCell(Position cell, Integer state) {
    int current = states.getOrDefault(cell, 0);
    states.put(cell, state == null ? (current == 0 ? 1 : 0) : (current == state ? 0 : state));
  }

  private Map<Position, Integer> mapStates(Map<Position, Integer> cells) {
    Map<Position, Integer> mapped = new HashMap<>();
    cells.forEach((cell, state) -> {
      Position boardCell = topology.mapCell(cell.x(), cell.y());
      Integer previous = mapped.put(boardCell, state);
      isOffBoard |= boardCell == null;
      isAmbiguous |= previous != null && !previous.equals(state);
    });
    return mapped;
  }

  private List<Position> listBoardCells(Rect area) {
    return listCells(area).stream()
        .map(cell -> topology.mapCell(cell.x(), cell.y()))
        .distinct()
        .toList();
  }

  private static List<Position> listCells(Rect area) {
    List<Position> cells = new ArrayList<>();
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        cells.add(new Position(x, y));
      }
    }
    return cells;
  }

  private static Map<Position, Integer> toMap(Cells cells) {
    Map<Position, Integer> map = new HashMap<>();
    cells.forEachStateRun((x, y, length, state) ->
        listCells(new Rect(x, y, length, 1)).forEach(cell -> map.put(cell, state)));
    return map;
  }
}
