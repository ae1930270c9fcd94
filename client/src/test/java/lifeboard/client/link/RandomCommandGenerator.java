package lifeboard.client.link;

import java.util.List;
import java.util.Random;
import lifeboard.client.link.SimulationFixture.SentCommand;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.RandomCells;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import lifeboard.protocol.tile.ViewTile;

/** Generates the simulation's commands and views. */
final class RandomCommandGenerator {
  private final Random random;
  private final SimulationScenario scenario;

  /** The area in which edits and views begin. */
  private final Rect activeArea;

  private final SimulationFixture fixture;
  private final List<Rule> rules;

  /** Null on a 2-D board. */
  private final RandomSlices slices;

  /** Each rule is requested once: a {@code configure} that changes nothing creates no moment. */
  private int requestedRuleCount = 1;

  RandomCommandGenerator(
      Random random,
      SimulationScenario scenario,
      SimulatedBoard board,
      Rect activeArea,
      SimulationFixture fixture) {
    this.random = random;
    this.scenario = scenario;
    rules = board.rules();
    slices = board.geometry().isVolume() ? new RandomSlices(random, board.geometry()) : null;
    this.activeArea = activeArea;
    this.fixture = fixture;
  }

  /** Returns a command other than {@code govern}, for {@code client} to send. */
  Command createCommand(SimulatedClient client) {
    Command command = createPlaneCommand(client);
    return slices == null ? command : slices.addSlice(command);
  }

  private Command createPlaneCommand(SimulatedClient client) {
    if (requestedRuleCount < rules.size() && random.nextInt(25) == 0) {
      Rule rule = rules.get(requestedRuleCount++);
      return new Command.Configure(
          null, null, null, rule, null, null, null, rule instanceof ColouredRule);
    }
    if (scenario == SimulationScenario.LARGE_STEPS && random.nextInt(4) == 0) {
      return createSteppingCommand();
    }
    int amendmentPercent =
        switch (scenario) {
          case SPARSE, LARGE_STEPS -> 15;
          case RUNNING_SOUP -> 85;
        };
    return random.nextInt(100) < amendmentPercent
        ? createAmendmentCommand(client)
        : createGeneralCommand(client.replica.moment());
  }

  /** The counts are small enough for the tiled algorithm, which a host may have selected. */
  private Command createSteppingCommand() {
    return switch (random.nextInt(4)) {
      case 0 -> Command.Speed.ofStep(random.nextInt(10), random.nextBoolean());
      case 1 -> new Command.Next(random.nextLong(1, 1L << random.nextInt(1, 21)));
      default -> new Command.SetAlgorithm(pick(Algorithm.values()));
    };
  }

  /** Returns an amendment, an edit for a later one to amend, or a command that lets time pass. */
  private Command createAmendmentCommand(SimulatedClient client) {
    Replica replica = client.replica;
    long pastGeneration = Math.max(0, replica.generation() - random.nextInt(1, 12));
    return switch (random.nextInt(32)) {
      case 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 -> createUndoOrRedo(client);
      case 10, 11, 12 -> createRevert();
      case 13, 14, 15 -> createPaste().withGeneration(pastGeneration);
      case 16, 17 -> createAlter().withGeneration(pastGeneration);
      case 18, 19 -> createPaste().withGeneration(replica.generation() + random.nextInt(1, 40));
      case 20 ->
          createPaste().withPhase(pastGeneration + random.nextInt(20), random.nextInt(1, 31));
      case 21, 22 -> createPaste().withHold();
      case 23 -> new Command.Release();
      case 24, 25 ->
          replica.scheduledEdits().isEmpty()
              ? createPaste()
              : new Command.Cancel(pick(replica.scheduledEdits()).id());
      case 26, 27, 28 -> new Command.Go();
      case 29 -> createAlter();
      default -> createPaste();
    };
  }

  /** Prefers the command that has something to reverse. */
  private Command createUndoOrRedo(SimulatedClient client) {
    Command lastEdit =
        fixture.getSentCommands().reversed().stream()
            .filter(
                sent -> sent.client().equals(client) && !sent.response().isCompletedExceptionally())
            .map(SentCommand::command)
            .filter(command -> command instanceof Command.Edit)
            .findFirst()
            .orElse(null);
    return switch (lastEdit) {
      case null -> createPaste();
      case Command.Undo _ when random.nextBoolean() -> new Command.Redo();
      default -> random.nextInt(20) == 0 ? new Command.Redo() : new Command.Undo();
    };
  }

  private Command createRevert() {
    List<SentCommand> edits =
        fixture.getSentCommands().stream()
            .filter(sent -> sent.isAcknowledged() && sent.command() instanceof Command.Edit)
            .filter(sent ->
                !(sent.command() instanceof Command.Configure
                    || sent.command() instanceof Command.Randomize))
            .toList();
    if (edits.isEmpty()) {
      return createPaste();
    }
    // Mostly the latest edit, since an earlier one has often been undone.
    int age = random.nextBoolean() ? 0 : random.nextInt(Math.min(6, edits.size()));
    SentCommand edit = edits.reversed().get(age);
    long player = edit.client().getPlayerId();
    return switch (random.nextInt(4)) {
      case 0 -> new Command.Revert(player, null, null);
      case 1 -> new Command.Revert(player, edit.getAck().moment(), null);
      default -> new Command.Revert(null, null, edit.getAck().moment());
    };
  }

  private Command createGeneralCommand(long lastMoment) {
    return switch (random.nextInt(32)) {
      case 0, 1 -> new Command.Go();
      case 2, 3 -> new Command.Stop();
      case 4 -> new Command.Next(random.nextLong(1, 4));
      case 5 -> new Command.Speed(new Rate(random.nextInt(5, 40)));
      case 6, 7 -> new Command.Reset();
      case 8 ->
          random.nextBoolean()
              ? new Command.Clear()
              : new Command.Restore(random.nextLong(1, lastMoment + 2));
      case 9 ->
          new Command.Randomize(
              0.4,
              scenario == SimulationScenario.RUNNING_SOUP ? activeArea : createArea(),
              random.nextLong());
      case 10, 11, 12, 13, 14 -> new Command.Undo();
      case 15, 16, 17 -> new Command.Redo();
      case 18, 19, 20, 21, 22 -> createAlter();
      case 23, 24, 25, 26, 27, 28 -> createPaste();
      default -> createToggle();
    };
  }

  Command createGovern() {
    return random.nextInt(4) == 0
        ? new Command.Govern(null, random.nextInt(3) * 5, null, null)
        : new Command.Govern(pick(BoardPolicy.Lock.values()), null, null, null);
  }

  /** Returns a view of slot 0 that covers from one tile to the whole board. */
  ClientMessage.View createView() {
    if (slices != null) {
      return slices.createView();
    }
    return new ClientMessage.View(
        Rect.fromCorners(
            random.nextInt(activeArea.x(), activeArea.right()),
            random.nextInt(activeArea.y(), activeArea.bottom()),
            random.nextInt(activeArea.x(), activeArea.right()),
            random.nextInt(activeArea.y(), activeArea.bottom())),
        0,
        0);
  }

  private Command.Toggle createToggle() {
    int stateCount = ColouredRule.removeColours(getLatestRule()).getStateCount();
    return new Command.Toggle(
        createX(),
        createY(),
        stateCount > 2 && random.nextBoolean() ? random.nextInt(1, stateCount) : null);
  }

  /** The board may have another rule by now, in which case it converts or refuses the states. */
  private Rule getLatestRule() {
    return rules.get(requestedRuleCount - 1);
  }

  private Command.Paste createPaste() {
    Rule rule = getLatestRule();
    if (rule instanceof ColouredRule && random.nextInt(3) == 0) {
      Cells cells =
          RandomCells.generateCells(random, createArea(), ColouredRule.NO_OWNER + 2)
              .mapStates(number -> ColouredRule.toState(number - 1));
      return new Command.Paste(cells, pick(Command.Paste.Mode.values())).withRule(rule);
    } else if (ColouredRule.removeColours(rule).getStateCount() > 2) {
      return new Command.Paste(
              RandomCells.generateCells(random, createArea(), rule.getStateCount()),
              pick(Command.Paste.Mode.values()))
          .withRule(rule);
    }
    return new Command.Paste(
        Soup.generateCells(createArea(), 0.5, random.nextLong()),
        pick(Command.Paste.Mode.values()));
  }

  private Command.Alter createAlter() {
    Command.Alter.Op op = pick(Command.Alter.Op.values());
    return switch (op) {
      case MOVE -> Command.Alter.move(createArea(), random.nextInt(-5, 6), random.nextInt(-5, 6));
      // The server picks this operation's seed, so only densities 0 and 1 are predictable.
      case RANDOM -> Command.Alter.random(createArea(), random.nextInt(2));
      default -> Command.Alter.of(createArea(), op);
    };
  }

  private Rect createArea() {
    return new Rect(createX(), createY(), random.nextInt(2, 8), random.nextInt(2, 8));
  }

  private int createX() {
    return activeArea.x() + createCoordinate(activeArea.width());
  }

  private int createY() {
    return activeArea.y() + createCoordinate(activeArea.height());
  }

  /** Stays near the board's edges and its tile boundaries, so that edits overlap and cross them. */
  private int createCoordinate(int boardSide) {
    int boundaryCount = boardSide / ViewTile.SIDE + 1;
    // On a large board, most edits are near enough to the origin for their light cones to meet.
    int boundary =
        ViewTile.SIDE
            * random.nextInt(random.nextInt(4) == 0 ? boundaryCount : Math.min(2, boundaryCount));
    return Math.floorMod(boundary + random.nextInt(-4, 3), boardSide);
  }

  private <T> T pick(T[] values) {
    return pick(List.of(values));
  }

  private <T> T pick(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }
}
