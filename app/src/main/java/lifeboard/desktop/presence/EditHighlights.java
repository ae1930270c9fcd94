package lifeboard.desktop.presence;

import java.util.ArrayList;
import java.util.List;
import lifeboard.client.link.PresenceState;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import org.jspecify.annotations.Nullable;

/** The fading highlights of other players' recent edits. */
final class EditHighlights {
  static final int FADE_MILLIS = 1_200;
  private static final int MAX_HIGHLIGHTS = 100;

  /**
   * One edit, and when it was received. {@code cells} is empty if the edit is too large, and then
   * only its area is shown.
   */
  record Highlight(int colour, Rect area, Cells cells, long startMillis) {
    /** Falls from 1 to 0 over {@code FADE_MILLIS}. */
    double getOpacity(long nowMillis) {
      return Math.max(0, 1 - (double) (nowMillis - startMillis) / FADE_MILLIS);
    }
  }

  private final List<Highlight> highlights = new ArrayList<>();
  private long seenEditCount;

  EditHighlights(PresenceState presence) {
    seenEditCount = presence.totalEditCount();
  }

  /** Adds the edits that arrived since the last call, except the local player's. */
  void addNewEdits(PresenceState presence, @Nullable Player localPlayer, long nowMillis) {
    List<Presence.CellPreview> recentEdits = presence.recentEdits();
    int newEditCount =
        (int) Math.min(recentEdits.size(), presence.totalEditCount() - seenEditCount);
    seenEditCount = presence.totalEditCount();
    for (Presence.CellPreview edit :
        recentEdits.subList(recentEdits.size() - newEditCount, recentEdits.size())) {
      Cells cells = edit.area().area() == 1 ? Cells.createFilled(edit.area()) : edit.toBoardCells();
      presence
          .findPlayer(edit.player())
          .filter(player -> !player.equals(localPlayer))
          .ifPresent(player ->
              highlights.add(new Highlight(player.colour(), edit.area(), cells, nowMillis)));
    }
    highlights.subList(0, Math.max(0, highlights.size() - MAX_HIGHLIGHTS)).clear();
  }

  /** Removes the highlights that have faded, and returns the rest. */
  List<Highlight> getVisibleAt(long nowMillis) {
    highlights.removeIf(highlight -> highlight.getOpacity(nowMillis) == 0);
    return List.copyOf(highlights);
  }

  void clear() {
    highlights.clear();
  }
}
