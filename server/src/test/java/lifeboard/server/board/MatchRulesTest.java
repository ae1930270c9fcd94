package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.MatchFixture.ARENA;
import static lifeboard.server.board.MatchFixture.BLOCK;
import static lifeboard.server.board.MatchFixture.BLUE;
import static lifeboard.server.board.MatchFixture.RED;
import static lifeboard.server.board.MatchFixture.ROUND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Player;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.StartLayout;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.MemoryPool;
import org.junit.jupiter.api.Test;

class MatchRulesTest {
  private final MatchFixture match = new MatchFixture();
  private final BoardFixture board = match.board;

  @Test
  void refusesEveryOtherEditAndClockCommandEvenOfSeatedHost() {
    match.seatPlayers(ARENA);
    match.sendExpectingAck(ADA, new MatchCommand.JoinMatch(0, null));
    board.runForSeconds(10);
    Command.Paste block = match.createBlockAtHome(0);
    match.sendExpectingAck(ADA, block);

    assertThat(
            List.<Command>of(
                block.withGeneration(5),
                block.withGeneration(500),
                block.withPhase(0, 4),
                block.withHold(),
                new Command.Paste(block.x(), block.y(), BLOCK, Command.Paste.Mode.ERASE),
                new Command.Paste(block.x(), block.y(), BLOCK, Command.Paste.Mode.XOR),
                new Command.Paste(block.x(), block.y(), BLOCK, Command.Paste.Mode.REPLACE),
                Command.Alter.of(new Rect(0, 0, 9, 9), Command.Alter.Op.INVERT),
                new Command.Undo(),
                new Command.Redo(),
                new Command.Release(),
                new Command.Revert(ADA.id(), null, null),
                new Command.Restore(0),
                new Command.Clear(),
                new Command.Randomize(0.5, null, 1L),
                new Command.Load(Pattern.of(BLOCK)),
                Command.Configure.ofColours(false),
                new Command.Stop(),
                new Command.Go(),
                new Command.Next(1L),
                new Command.Reset(),
                new Command.Speed(Rate.MAX),
                new MatchCommand.NewMatch(ROUND),
                new MatchCommand.Rematch()))
        .allSatisfy(command ->
            assertThat(match.sendForErrorCode(ADA, command))
                .as("%s", command)
                .isEqualTo(ErrorCode.LOCKED));
    assertThat(board.getMainRecord().running()).isTrue();
    assertThat(board.getMainRecord().population()).isEqualTo(4);
  }

  @Test
  void newMatchRefusesPastesThatWereScheduledBefore() {
    CompletableFuture<ServerMessage> scheduled =
        board.sendAsync(BLUE, new Command.Paste(5, 5, BLOCK, null).withGeneration(150));
    board.runForSeconds(0.1);
    match.startRound();
    board.runForSeconds(20);

    assertThat(board.server.await(scheduled)).isInstanceOf(ServerMessage.ErrorMessage.class);
    assertThat(board.getGeneration()).isEqualTo(ROUND.generations());
  }

  @Test
  void refusesPlacementDuringCountdown() {
    match.seatPlayers(ROUND);
    match.sendExpectingAck(ADA, new MatchCommand.StartMatch());
    board.runForSeconds(1);

    board.assertRejected(RED, match.createBlockAtHome(0), ErrorCode.LOCKED);
  }

  @Test
  void refusesPlacementAfterRound() {
    match.playRound();

    board.assertRejected(BLUE, match.createBlockAtHome(1), ErrorCode.LOCKED);
  }

  @Test
  void latecomerCanNeitherJoinNorPlace() {
    match.startRound();

    board.assertRejected(ADA, new MatchCommand.JoinMatch(), ErrorCode.LOCKED);
    board.assertRejected(ADA, match.createBlockAtHome(0), ErrorCode.LOCKED);
  }

  @Test
  void refusesPlacementOutOfReach() {
    match.startRound();

    board.assertRejected(RED, match.createBlockAtHome(1), ErrorCode.FORBIDDEN);
  }

  @Test
  void toggleCannotKillCell() {
    match.startRound();
    Command.Paste block = match.createBlockAtHome(0);
    match.sendExpectingAck(RED, block);

    board.assertRejected(RED, new Command.Toggle(block.x(), block.y()), ErrorCode.INVALID_VALUE);
    board.assertRejected(RED, new Command.Toggle(block.x(), block.y(), 0), ErrorCode.INVALID_VALUE);
  }

  @Test
  void refusesPlacementThatCostsMoreThanBank() {
    match.startRound();
    Command.Paste block = match.createBlockAtHome(0);

    board.assertRejected(
        RED,
        new Command.Paste(block.x(), block.y(), Cells.createFilled(new Rect(0, 0, 21, 1)), null),
        ErrorCode.OVER_ALLOWANCE,
        "21",
        "20");
  }

  @Test
  void refusesPatternLargerThanBoard() {
    match.startRound();

    board.assertRejected(
        RED,
        new Command.Paste(0, 0, Cells.of(0, 0).union(Cells.of(2_000, 0)), null),
        ErrorCode.INVALID_VALUE);
  }

  @Test
  void pastedCellsTakeColourOfSeat() {
    match.startRound();
    Command.Paste block = match.createBlockAtHome(1);
    Cells foreign = BLOCK.mapStates(_ -> ColouredRule.toState(0));
    match.sendExpectingAck(
        BLUE, new Command.Paste(block.x(), block.y(), foreign, null).withRule(StartLayout.RULE));

    assertThat(
            Cells.copyOf(board.getCells(), new Rect(block.x(), block.y(), 2, 2))
                .translateToOrigin())
        .isEqualTo(BLOCK.mapStates(_ -> ColouredRule.toState(1)));
  }

  @Test
  void resentPlacementIsChargedOnce() {
    match.startRound();
    Command.Paste block = match.createBlockAtHome(0);
    ServerMessage first = board.server.await(board.sendAsync(RED, 1_000, block));

    assertThat(board.server.await(board.sendAsync(RED, 1_000, block))).isEqualTo(first);
    assertThat(match.getLatest(MatchBank.class).balance()).isEqualTo(16);
  }

  @Test
  void editQuotaDoesNotApply() {
    match.sendExpectingAck(ADA, new Command.Govern(null, 1, null, null));
    match.startRound();

    assertThat(match.sendForErrorCode(RED, match.createBlockAtHome(0))).isNull();
  }

  @Test
  void boardLockAlsoStopsHost() {
    match.seatPlayers(ARENA);
    match.sendExpectingAck(ADA, new MatchCommand.JoinMatch(2, null));
    board.runForSeconds(2);
    match.sendExpectingAck(ADA, new Command.Govern(BoardPolicy.Lock.BOARD, null, null, null));

    assertThat(match.sendForErrorCode(ADA, match.createBlockAtHome(2))).isEqualTo(ErrorCode.LOCKED);
  }

  @Test
  void opponentWhoChangesTeamDoesNotReduceBank() {
    Player opponent = new Player(203, "Ed", 2, Role.EDITOR);
    match.seatPlayers(MatchFixture.ARENA);
    match.sendExpectingAck(opponent, new MatchCommand.JoinMatch(1, null));
    match.board.runForSeconds(11);

    match.sendExpectingAck(opponent, new MatchCommand.JoinMatch(0, null));

    MatchBank bank = match.getLatest(MatchBank.class);
    assertThat(bank.capacity()).isEqualTo(50);
    assertThat(BankTerms.computeBalance(bank.balance(), bank.refill(), bank.capacity(), 10))
        .isEqualTo(100);
  }

  @Test
  void pasteOfHistoryRulePlacesOnlyItsLiveCells() {
    match.startRound();
    Command.Paste block = match.createBlockAtHome(0);
    Cells marked = block.rle().union(new Cells.Builder().add(3, 0, 2).build());

    match.sendExpectingAck(
        MatchFixture.RED,
        new Command.Paste(block.x(), block.y(), marked, null).withRule(Rule.parse("LifeHistory")));

    assertThat(match.getLatest(MatchBank.class).balance()).isEqualTo(MatchFixture.ROUND.bank() - 4);
  }

  @Test
  void refusesSeatWithoutMemory() {
    match.seatPlayers(ROUND);
    try (Lease other = board.server.getBudget().createLease(MemoryPool.BOARDS)) {
      other.resize(board.server.getBudget().getCapacityBytes(MemoryPool.BOARDS));

      assertThat(match.sendForErrorCode(ADA, new MatchCommand.JoinMatch()))
          .isEqualTo(ErrorCode.OVER_BUDGET);
    }
  }
}
