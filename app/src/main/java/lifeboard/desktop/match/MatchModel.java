package lifeboard.desktop.match;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/** The match as the window displays it: that of the live board, or of a moment of its replay. */
final class MatchModel {
  private final BoardViewModel viewModel;

  // The cached reach, and the inputs from which it was computed.
  private Cells reach = Cells.EMPTY;
  private @Nullable PlacementRule reachRule;
  private ViewportTiles reachTiles = ViewportTiles.NONE;

  MatchModel(BoardViewModel viewModel) {
    this.viewModel = viewModel;
    // The reach and a replay's score depend on cells outside the canvas.
    viewModel.observeValue(
        () -> findMatch().isPresent() ? viewModel.getGeometry().getExtent() : Rect.EMPTY,
        viewModel::setRequiredArea);
  }

  Optional<MatchView> findMatch() {
    return Optional.ofNullable(viewModel.getReplica().match());
  }

  /** Returns {@code ENDED} on a board without a match. */
  MatchPhase getPhase() {
    return findMatch().map(match -> match.status().phase()).orElse(MatchPhase.ENDED);
  }

  boolean isArena() {
    return findMatch()
        .filter(match -> match.status().settings().mode() == MatchMode.ARENA)
        .isPresent();
  }

  Optional<MatchStatus.Seat> findOwnSeat() {
    return findMatch().flatMap(MatchView::findOwnSeat);
  }

  /** Whether the player has a seat in a match that is counting down or playing. */
  boolean isPlaying() {
    return findOwnSeat().isPresent()
        && (getPhase() == MatchPhase.COUNTDOWN || getPhase() == MatchPhase.PLAYING);
  }

  List<MatchStatus.Seat> listSeats() {
    return findMatch().map(match -> match.status().seats()).orElse(List.of());
  }

  /** Returns why the player may not return a finished round to the lobby. */
  Optional<String> findRematchDenialReason() {
    boolean isDecidedByOthers =
        findOwnSeat().isEmpty()
            && !viewModel.isAllowed(Permission.MANAGE_MATCH)
            && listSeats().stream().anyMatch(MatchStatus.Seat::connected);
    return viewModel
        .findDenialReason(Permission.PLAY_MATCH)
        .or(() ->
            Optional.of("Only the players of this round, or a host, can start the next.")
                .filter(_ -> isDecidedByOthers));
  }

  /** Returns the cells in the player's bank at the live generation; 0 without a seat. */
  double getBalance() {
    long generation = viewModel.getReplica().generation();
    return findBank()
        .map(bank ->
            BankTerms.computeBalance(
                bank.balance(), bank.refill(), bank.capacity(), generation - bank.generation()))
        .orElse(0.0);
  }

  double getCapacity() {
    return findBank().map(MatchBank::capacity).orElse(0.0);
  }

  /** Returns the score of the displayed moment. */
  List<TeamScore> listScores() {
    MatchView match = viewModel.getReplica().match();
    if (match == null) {
      return List.of();
    }
    return TeamScore.listTeams(
        match,
        viewModel.getHistoryFrame() == null
            ? match.score().cells()::get
            : ColourCounts.countCells(viewModel.getDisplayedTiles())::getCount);
  }

  /**
   * Returns the cells within the player's reach; none unless they are playing on the live board.
   */
  Cells getReach() {
    PlacementRule rule = findPlacementRule().orElse(null);
    ViewportTiles tiles = viewModel.getDisplayedTiles();
    if (!Objects.equals(rule, reachRule) || !tiles.equals(reachTiles)) {
      reach = rule == null ? Cells.EMPTY : rule.computeReach(tiles);
      reachRule = rule;
      reachTiles = tiles;
    }
    return reach;
  }

  /** Returns why the server would refuse {@code floatingCells} at the displayed generation. */
  Optional<String> findRefusal(FloatingCells floatingCells) {
    Cells cells = floatingCells.cells().translate(floatingCells.dx(), floatingCells.dy());
    double balance = getBalance();
    return findPlacementRule()
        .flatMap(rule -> rule.findError(viewModel.getDisplayedTiles(), cells, balance))
        .map(error ->
            MatchText.describeRefusal(
                error.code(), cells.getPopulation() - BankTerms.toWholeCells(balance)));
  }

  private Optional<MatchBank> findBank() {
    return findMatch().map(MatchView::bank);
  }

  /** Empty while the cells are unknown, as when the canvas is zoomed far out. */
  private Optional<PlacementRule> findPlacementRule() {
    if (!isPlaying() || !viewModel.isLive() || viewModel.getKnownArea().isEmpty()) {
      return Optional.empty();
    }
    return findMatch()
        .flatMap(match ->
            match
                .findOwnTeam()
                .map(team ->
                    new PlacementRule(
                        viewModel.getGeometry(),
                        team.colour(),
                        team.home(),
                        match.status().settings().reach())));
  }
}
