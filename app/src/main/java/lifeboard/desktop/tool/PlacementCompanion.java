package lifeboard.desktop.tool;

import java.util.ArrayList;
import java.util.List;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.Areas;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.edit.EditPlanner;

/**
 * Another paste that a {@link PlacementForecast} includes: a draft, or a scheduled or held edit.
 *
 * @param colour that of its author
 * @param delay the number of generations after which it is applied
 * @param joint whether it counts as part of the placement, and so is in the trail. That is so for a
 *     nearby draft or held edit.
 */
record PlacementCompanion(Command.Paste paste, int colour, long delay, boolean joint) {
  /** Two spaceships at half the speed of light meet within a forecast from this distance. */
  private static final int MAX_JOINT_DISTANCE_CELLS = PlacementForecast.LAST_GENERATION;

  /**
   * Lists the pastes that can affect the forecast for cells in {@code bounds} at {@code
   * generation}.
   */
  static List<PlacementCompanion> listCompanions(
      Replica replica, long generation, Rect bounds, Geometry geometry, Rule rule) {
    Rect jointArea =
        geometry
            .getTopology()
            .computeEnclosingArea(Areas.addMargin(bounds, MAX_JOINT_DISTANCE_CELLS));
    List<PlacementCompanion> companions = new ArrayList<>();
    Player localPlayer = replica.localPlayer();
    for (Presence.CellPreview draft : replica.company().drafts().values()) {
      if (draft.rle() != null && (localPlayer == null || draft.player() != localPlayer.id())) {
        Command.Paste paste = new Command.Paste(draft.toBoardCells(), Command.Paste.Mode.ADD);
        companions.add(
            new PlacementCompanion(
                paste,
                findColour(replica, draft.player()),
                0,
                !jointArea.intersection(draft.area()).isEmpty()));
      }
    }
    for (ScheduledEdit edit : replica.scheduledEdits()) {
      long delay = edit.generation() == null ? 0 : edit.generation() - generation;
      if (edit.rle() != null && delay >= 0 && delay <= PlacementForecast.LAST_GENERATION) {
        Command.Paste paste = new Command.Paste(edit.toBoardCells(), edit.mode());
        companions.add(
            new PlacementCompanion(
                paste,
                edit.colour(),
                delay,
                edit.isHeld() && !jointArea.intersection(edit.area()).isEmpty()));
      }
    }
    Rect lightCone =
        geometry
            .getTopology()
            .computeEnclosingArea(
                Areas.addMargin(bounds, PlacementForecast.computeLightConeRadius(rule)));
    companions.removeIf(companion -> !companion.intersects(lightCone, geometry));
    return companions;
  }

  private static int findColour(Replica replica, long playerId) {
    return replica.players().players().stream()
        .filter(player -> player.id() == playerId)
        .mapToInt(Player::colour)
        .findFirst()
        .orElse(ColouredRule.NO_OWNER);
  }

  private boolean intersects(Rect area, Geometry geometry) {
    Rect bounds = Areas.translate(paste.rle().getBounds(), paste.x(), paste.y());
    return !geometry.getTopology().computeEnclosingArea(bounds).intersection(area).isEmpty();
  }

  void applyTo(Life life) {
    Cells cells = life.copyCells();
    Geometry geometry = life.getGeometry();
    life.toggle(
        cells.xor(
            EditPlanner.predictEdit(
                    paste, geometry, life.getRule(), colour, geometry.getExtent(), cells)
                .applyTo(cells)));
  }
}
