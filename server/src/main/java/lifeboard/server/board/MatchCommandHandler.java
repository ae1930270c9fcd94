package lifeboard.server.board;

import java.util.Set;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.server.match.MatchState;

/**
 * Applies match commands and placements, which the {@link CommandProcessor} then commits. If a
 * method throws, nothing has changed. Confined to the tick thread.
 */
final class MatchCommandHandler {
  private final BoardContext context;
  private final BoardState board;
  private final EditRecorder recorder;
  private final MatchRunner runner;

  MatchCommandHandler(BoardContext context, EditRecorder recorder, MatchRunner runner) {
    this.context = context;
    this.recorder = recorder;
    this.runner = runner;
    board = context.board();
  }

  boolean hasMatch() {
    return runner.getState().isActive();
  }

  void handleCommand(CommandRequest request, MatchCommand command) {
    if (!hasMatch() && !(command instanceof MatchCommand.NewMatch)) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "This board has no game. A host can start one");
    }
    if (board.getLife().getGeometry().isVolume()) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "A game needs a 2-D board, and this board is 3-D");
    }
    MatchState state = runner.getState();
    Player player = request.player();
    long seatId = getSeatId(request);
    switch (command) {
      case MatchCommand.NewMatch newMatch -> {
        runner.replaceBoard(
            state.createMatch(newMatch.toSettings(), board.getMoment() + 1), player);
        context.presence().logActivity(player, ActivityType.CLEAR, "set up a new game", null);
      }
      case MatchCommand.JoinMatch join -> {
        MatchState joined = state.join(seatId, player, join, board.getGeneration());
        runner.checkMemory(joined);
        runner.setStateOrStart(joined, player);
      }
      case MatchCommand.LeaveMatch(Long otherSeatId) -> {
        if (otherSeatId != null && state.seats().findSeat(otherSeatId).isEmpty()) {
          throw new Refusal(ErrorCode.INVALID_VALUE, "No seat has the id " + otherSeatId);
        }
        runner.setStateOrStart(
            state.leave(Set.of(otherSeatId == null ? seatId : otherSeatId), board.getGeneration()),
            player);
      }
      case MatchCommand.Ready ready ->
          runner.setStateOrStart(state.setReady(seatId, ready.isReady()), player);
      case MatchCommand.StartMatch _ ->
          runner.replaceBoard(state.startCountdown(board.getMoment() + 1), player);
      case MatchCommand.Rematch _ -> returnToLobby(request);
      case MatchCommand.EndMatch _ -> {
        runner.setState(state.endMatch());
        context.presence().logActivity(player, ActivityType.STOP, "ended the game", null);
      }
    }
    runner.onSeatActed(seatId);
  }

  /**
   * Adds the cells of a toggle or a paste in the seat's colour. The bank replaces the edit quota.
   */
  void placeCells(CommandRequest request, Command.Edit edit) {
    Life life = board.getLife();
    Geometry geometry = life.getGeometry();
    SliceCommands.checkSlice(edit, geometry);
    long seatId = getSeatId(request);
    Cells cells =
        switch (edit) {
          case Command.Toggle toggle -> mapToggledCell(toggle, geometry);
          case Command.Paste paste -> mapPastedCells(paste.convertStates(Rule.CONWAY), geometry);
          default ->
              throw new IllegalArgumentException(
                  "edit must be a toggle or a paste, but was " + edit);
        };
    MatchState charged =
        runner.getState().chargePlacement(seatId, cells, life, geometry, board.getGeneration());
    int state = ColouredRule.toState(charged.requireSeat(seatId).getTeam());
    EditPlan.Patch patch = EditPlan.Patch.ofDelta(cells.mapStates(_ -> state));
    PlannedEdit planned = PlannedEdit.ofCurrentEdit(patch, life);
    board.applyEdit(patch);
    recorder.recordEdit(request.player(), ActivityType.EDIT, planned);
    context.presence().highlightEdit(request.player(), cells, geometry);
    runner.setState(charged);
    runner.onSeatActed(seatId);
  }

  /** Does nothing in the lobby, because several players may ask at once. */
  private void returnToLobby(CommandRequest request) {
    MatchState state = runner.getState();
    if (state.getPhase() == MatchPhase.LOBBY) {
      return;
    }
    if (state.getPhase() != MatchPhase.FINISHED) {
      throw new Refusal(ErrorCode.LOCKED, "A rematch can begin only after a round has finished");
    }
    if (state.seats().findSeat(getSeatId(request)).isEmpty()
        && !request.authorization().hasRole(Role.HOST)
        && runner.hasConnectedSeats()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN, "Only a host or a player of this round can ask for a rematch");
    }
    runner.replaceBoard(
        state.createMatch(state.settings(), board.getMoment() + 1), request.player());
    context
        .presence()
        .logActivity(request.player(), ActivityType.CLEAR, "asked for a rematch", null);
  }

  private static Cells mapToggledCell(Command.Toggle toggle, Geometry geometry) {
    if (Integer.valueOf(0).equals(toggle.state())) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "In a game, players cannot erase cells");
    }
    return geometry.getTopology().mapCells(Cells.of(0, 0), toggle.x(), toggle.y());
  }

  /** Bounds the pattern first, because a few bytes of RLE can describe millions of cells. */
  private static Cells mapPastedCells(Command.Paste paste, Geometry geometry) {
    Rect bounds = paste.rle().getBounds();
    if (bounds.isEmpty()
        || bounds.width() > geometry.width()
        || bounds.height() > geometry.height()) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "In a game, a pattern must have cells and fit the board of %d x %d, but this one is %d x %d"
              .formatted(geometry.width(), geometry.height(), bounds.width(), bounds.height()));
    }
    return geometry.getTopology().mapCells(paste.rle().mapStates(_ -> 1), paste.x(), paste.y());
  }

  private static long getSeatId(CommandRequest request) {
    return request.authorization().getIdentity().subjectId();
  }
}
