package lifeboard.desktop.match;

import lifeboard.client.link.BoardClient;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Provides each test with a match on the board of the tools, and with an opponent who places
 * nothing.
 */
abstract class MatchTestBase extends ToolTestBase {
  /** A bank of ten cells that does not refill. */
  static final MatchSettings LONG_ROUND =
      new MatchSettings(MatchMode.ROUND, 100_000, 10, 96, 10, 10, 50, 0);

  MatchModel model;
  private BoardClient opponent;

  @BeforeEach
  void createModel() {
    model = new MatchModel(viewModel);
    opponent = viewModel.getClient().openCompanion("Bo").whenJoined().join();
  }

  @AfterEach
  void closeOpponent() {
    opponent.close();
  }

  void openLobby(MatchSettings settings) {
    sendAndWait(new MatchCommand.NewMatch(settings));
    sendAndWait(new MatchCommand.JoinMatch());
    runUntil(() -> model.findOwnSeat().isPresent());
  }

  /** Returns in the countdown, or later. */
  void startRound(MatchSettings settings) {
    openLobby(settings);
    opponent.send(new MatchCommand.JoinMatch()).join();
    sendAndWait(new MatchCommand.StartMatch());
    runUntil(() ->
        model.getPhase() != MatchPhase.LOBBY
            && !viewModel.getDisplayedTiles().getTiles().isEmpty()
            && viewModel.getKnownArea().equals(viewModel.getGeometry().getExtent()));
  }

  MatchView getMatch() {
    return model.findMatch().orElseThrow();
  }
}
