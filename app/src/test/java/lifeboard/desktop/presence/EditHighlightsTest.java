package lifeboard.desktop.presence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import lifeboard.client.link.PresenceState;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.Test;

class EditHighlightsTest {
  private static final Player ADA = new Player(1, "Ada", 0, Role.HOST);
  private static final Player BOB = new Player(2, "Bob", 5, Role.HOST);

  @Test
  void highlightsRemoteEditOnceUntilFaded() {
    EditHighlights highlights = new EditHighlights(createPresenceWith());
    PresenceState presence =
        createPresenceWith(
            new Presence.CellPreview(1, new Rect(0, 0, 1, 1), null),
            new Presence.CellPreview(2, new Rect(3, 4, 1, 1), null));
    highlights.addNewEdits(presence, ADA, 0);
    highlights.addNewEdits(presence, ADA, 100);
    assertThat(highlights.getVisibleAt(100))
        .containsExactly(new EditHighlights.Highlight(5, new Rect(3, 4, 1, 1), Cells.of(3, 4), 0));
    assertThat(highlights.getVisibleAt(EditHighlights.FADE_MILLIS)).isEmpty();
  }

  private static PresenceState createPresenceWith(Presence.CellPreview... edits) {
    return new PresenceState(
        new ServerMessage.Players(2, List.of(ADA, BOB)),
        Map.of(),
        Map.of(),
        Map.of(),
        List.of(edits),
        edits.length,
        List.of(),
        null,
        List.of());
  }
}
