package lifeboard.desktop.presence;

import java.util.List;
import lifeboard.client.link.PresenceState;
import lifeboard.client.link.Replica;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;

/**
 * Another player, with their cursor, selection and draft.
 *
 * @param cursor the cell under their pointer; like {@code selection}, empty if there is none
 */
record RemotePlayer(Player player, Rect cursor, Rect selection, Presence.CellPreview draft) {
  static List<RemotePlayer> listFrom(Replica replica) {
    return replica.players().players().stream()
        .filter(
            player -> replica.localPlayer() == null || player.id() != replica.localPlayer().id())
        .map(player -> of(player, replica.company()))
        .toList();
  }

  private static RemotePlayer of(Player player, PresenceState presence) {
    Presence.Cursor cursor = presence.cursors().get(player.id());
    Presence.ViewAndSelection viewAndSelection = presence.poses().get(player.id());
    Rect plane = Geometry.UNBOUNDED.getExtent();
    return new RemotePlayer(
        player,
        cursor == null
                || cursor.x() == null
                || cursor.y() == null
                || !plane.contains(cursor.x(), cursor.y())
            ? Rect.EMPTY
            : new Rect(cursor.x(), cursor.y(), 1, 1),
        viewAndSelection == null || viewAndSelection.selection() == null
            ? Rect.EMPTY
            : viewAndSelection.selection().intersection(plane),
        presence
            .drafts()
            .getOrDefault(player.id(), new Presence.CellPreview(player.id(), Rect.EMPTY, null)));
  }
}
