package lifeboard.desktop.match;

import lifeboard.client.link.MatchView;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;

/** Selects the text of the hint bar during a match. */
final class MatchHint {
  private MatchHint() {}

  /** Returns a hint for the match, or {@code toolHint} where that applies unchanged. */
  static ToolHint selectHint(BoardViewModel viewModel, StampHand hand, ToolHint toolHint) {
    MatchView match = viewModel.getReplica().match();
    if (match == null || toolHint.state() == ToolHint.State.PICKING) {
      return toolHint;
    }
    if (!viewModel.isLive()) {
      return createPlainHint("Replay. Drag the timeline to any moment, or press Escape to return.");
    }
    return switch (match.status().phase()) {
      case LOBBY -> createPlainHint(MatchText.describeLobby(match));
      case FINISHED, ENDED ->
          createPlainHint(
              "The round is over. " + TextFormats.toSentence(MatchText.describeResult(match)));
      case COUNTDOWN, PLAYING ->
          match.findOwnSeat().isPresent()
              ? selectPlayerHint(hand, toolHint)
              : createPlainHint(
                  MatchText.describeWatching(
                      match.status().settings().mode(),
                      viewModel.isAllowed(Permission.PLAY_MATCH)));
    };
  }

  private static ToolHint selectPlayerHint(StampHand hand, ToolHint toolHint) {
    return switch (toolHint.state()) {
      case STAMP ->
          new ToolHint(
              ToolHint.State.MATCH_STAMP,
              hand.findSelectedStamp().map(stamp -> stamp.getDescription() + " ").orElse("")
                  + "Click to place. Right-click or R turns it, X flips it.");
      case DRAFT ->
          new ToolHint(
              ToolHint.State.DRAFT,
              "Enter places your draft, at one from your bank for each cell.");
      case IDLE, RUNNING ->
          createPlainHint(
              hand.isPencilSelected()
                  ? "Click or drag in your shaded area to add cells. A draft places a whole shape at once."
                  : "Press a number key to select a stamp.");
      case DRAFT_EMPTY, DRAFT_SUGGESTED, SELECTION, PICKING, MATCH_STAMP -> toolHint;
    };
  }

  private static ToolHint createPlainHint(String text) {
    return new ToolHint(ToolHint.State.RUNNING, text);
  }
}
