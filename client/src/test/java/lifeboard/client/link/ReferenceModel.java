package lifeboard.client.link;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import lifeboard.client.link.ReferenceEditList.BoardState;
import lifeboard.client.link.ReferenceEditList.Entry;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Soup;
import lifeboard.engine.StateConversion;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.volume.SliceCommands;

/**
 * Computes the board's state at each moment from the acknowledged edits alone. After each edit it
 * replays the whole {@link ReferenceEditList}. A moment with no acknowledged edit is a generation,
 * so a lost or duplicated edit makes the later states differ. The board is empty at moment 1.
 */
final class ReferenceModel {
  /** What Undo or Redo reverses. */
  private sealed interface Change {}

  /** The {@code entries} of {@code list} were made {@code active}, or inactive. */
  private record Activation(ReferenceEditList list, List<Entry> entries, boolean active)
      implements Change {
    /** An entry that a host has reverted since is no longer affected. */
    List<Entry> listAffectedEntries() {
      return entries.stream().filter(entry -> entry.active == active).toList();
    }
  }

  /** The list {@code previous}, at {@code previousGeneration}, was replaced by {@code list}. */
  private record Replacement(
      ReferenceEditList list, ReferenceEditList previous, long previousGeneration)
      implements Change {}

  private final Geometry geometry;
  private final ReferenceEditList.Stepper stepper;
  private final NavigableMap<Long, BoardState> statesByMoment = new TreeMap<>();
  private final Map<Long, Deque<Change>> undoStacks = new HashMap<>();
  private final Map<Long, Deque<Change>> redoStacks = new HashMap<>();
  private final Map<Long, Change> changesByMoment = new HashMap<>();
  private final Map<Long, Integer> coloursByPlayer = new HashMap<>();
  private ReferenceEditList editList;
  private long lastEditMoment = 1;

  /** The board's generation at {@link #lastEditMoment}. */
  private long generation;

  /** The earliest generation of the entries that the current command has changed. */
  private long amendedGeneration;

  ReferenceModel(Geometry geometry, Rule initialRule, ReferenceEditList.Stepper stepper) {
    this.geometry = geometry;
    this.stepper = stepper;
    statesByMoment.put(1L, new BoardState(0, initialRule, Cells.EMPTY));
    editList = new ReferenceEditList(statesByMoment.get(1L), stepper);
  }

  void setColour(long player, int colour) {
    coloursByPlayer.put(player, colour);
  }

  ReferenceEditList getEditList() {
    return editList;
  }

  /** Returns the state at {@code moment}. Every edit up to it must have been applied. */
  BoardState getState(long moment) {
    Map.Entry<Long, BoardState> earlier = statesByMoment.floorEntry(moment);
    long generationCount = moment - earlier.getKey();
    BoardState state = stepper.step(earlier.getValue(), generationCount);
    statesByMoment.put(moment, state);
    return state;
  }

  /**
   * Applies the command that created {@code moment}, and returns how many generations into the past
   * it reached. Call in the order of the moments.
   */
  long applyCommand(long moment, long player, Command command) {
    if (command instanceof Command.Reset && moment == lastEditMoment) {
      return 0;
    }
    assertThat(moment).as("moment after the previous edit").isGreaterThan(lastEditMoment);
    long lastEditGeneration = generation;
    generation += moment - 1 - lastEditMoment;
    amendedGeneration = Long.MAX_VALUE;
    Deque<Change> undoStack = undoStacks.computeIfAbsent(player, _ -> new ArrayDeque<>());
    Deque<Change> redoStack = redoStacks.computeIfAbsent(player, _ -> new ArrayDeque<>());
    switch (command) {
      case Command.Reset _ -> generation = lastEditGeneration;
      case Command.Undo _ -> recordChange(moment, player, reverseLatest(undoStack), redoStack);
      case Command.Redo _ -> recordChange(moment, player, reverseLatest(redoStack), undoStack);
      default -> {
        recordChange(moment, player, applyNewEdit(moment, player, command), undoStack);
        redoStack.clear();
      }
    }
    statesByMoment.put(moment, editList.replayTo(generation));
    lastEditMoment = moment;
    return Math.max(0, generation - amendedGeneration);
  }

  private void recordChange(long moment, long player, Change change, Deque<Change> stack) {
    stack.push(change);
    changesByMoment.put(moment, change);
    if (change instanceof Activation activation) {
      // An author's Redo must not override what a host has since decided about their edits.
      activation.entries().stream()
          .filter(entry -> entry.author != player)
          .forEach(entry -> redoStacks.get(entry.author).clear());
    }
  }

  private Change applyNewEdit(long moment, long player, Command command) {
    return switch (command) {
      case Command.Toggle toggle ->
          insertEntry(moment, player, generation, toggle, edits -> edits.computeWrite(toggle));
      case Command.Paste paste ->
          insertEntry(
              moment,
              player,
              resolveGeneration(paste),
              paste,
              edits -> edits.computeWrite(paste.convertStates(editList.getRule())));
      case Command.Alter alter ->
          insertEntry(
              moment,
              player,
              requireNonNullElse(alter.generation(), generation),
              alter,
              edits -> edits.computeWrite(alter));
      case Command.Revert revert -> revertEntries(revert);
      case Command.Randomize random ->
          replaceBoard(
              new BoardState(
                  generation,
                  editList.getRule(),
                  Soup.generateCells(
                      requireNonNullElse(random.area(), geometry.getExtent())
                          .intersection(geometry.getExtent()),
                      random.density(),
                      random.seed())));
      case Command.Clear _ -> replaceBoard(new BoardState(0, editList.getRule(), Cells.EMPTY));
      case Command.Configure configure ->
          replaceBoard(
              new BoardState(
                  generation,
                  configure.rule(),
                  StateConversion.convertCells(
                      editList.replayTo(generation).cells(),
                      editList.getRule(),
                      configure.rule())));
      case Command.Restore restore -> replaceBoard(getState(restore.at()));
      default -> throw new AssertionError("Not modelled: " + command);
    };
  }

  private long resolveGeneration(Command.Paste paste) {
    if (paste.period() == null) {
      return requireNonNullElse(paste.generation(), generation);
    }
    assertThat(generation - paste.generation()).as("delay of a periodic paste").isNotNegative();
    assertThat((generation - paste.generation()) % paste.period()).as("phase error").isZero();
    return generation;
  }

  private Change insertEntry(
      long moment,
      long player,
      long editGeneration,
      Command command,
      Function<ReferenceEdits, UnaryOperator<Cells>> computeWrite) {
    assertThat(editGeneration).as("generation of the edit").isLessThanOrEqualTo(generation);
    int liveState =
        editList.getRule() instanceof ColouredRule
            ? ColouredRule.toState(coloursByPlayer.get(player))
            : 1;
    Cells cells = editList.replayTo(editGeneration).cells();
    UnaryOperator<Cells> write;
    if (!geometry.isVolume()) {
      write = computeWrite.apply(new ReferenceEdits(geometry, cells, liveState));
    } else if (command instanceof Command.Paste paste && paste.voxels() != null) {
      write = new ReferenceSlices(geometry).computeLayeredWrite(cells, paste);
    } else {
      write =
          new ReferenceSlices(geometry)
              .computeWrite(cells, SliceCommands.findSlice(command), computeWrite);
    }
    Entry entry = new Entry(moment, player, editGeneration, write);
    editList.addEntry(entry);
    return setActive(List.of(entry), true);
  }

  private Change revertEntries(Command.Revert revert) {
    if (revert.edit() != null) {
      assertThat(changesByMoment.get(revert.edit())).isInstanceOf(Activation.class);
      return reverseChange(changesByMoment.get(revert.edit()));
    }
    return setActive(
        editList.listActiveEntries().stream()
            .filter(entry ->
                entry.author == revert.player()
                    && entry.id >= requireNonNullElse(revert.from(), 0L))
            .toList(),
        false);
  }

  /** Skips the edits that a host has reverted, but keeps them, since the revert can be undone. */
  private Change reverseLatest(Deque<Change> stack) {
    for (Iterator<Change> changes = stack.iterator(); changes.hasNext(); ) {
      Change change = changes.next();
      if (!(change instanceof Activation activation
          && activation.listAffectedEntries().isEmpty())) {
        changes.remove();
        return reverseChange(change);
      }
    }
    throw new AssertionError("The player has no change to reverse");
  }

  private Change reverseChange(Change change) {
    return switch (change) {
      case Activation activation -> {
        assertThat(activation.list()).as("list of the reversed change").isSameAs(editList);
        yield setActive(activation.listAffectedEntries(), !activation.active());
      }
      case Replacement(ReferenceEditList list, ReferenceEditList previous, long restored) -> {
        assertThat(list).as("list of the reversed replacement").isSameAs(editList);
        yield switchEditList(previous, restored);
      }
    };
  }

  private Change setActive(List<Entry> entries, boolean active) {
    assertThat(entries).as("entries that the command changes").isNotEmpty();
    for (Entry entry : entries) {
      entry.active = active;
      amendedGeneration = Math.min(amendedGeneration, entry.generation);
    }
    return new Activation(editList, entries, active);
  }

  private Change replaceBoard(BoardState state) {
    return switchEditList(new ReferenceEditList(state, stepper), state.generation());
  }

  private Change switchEditList(ReferenceEditList newList, long newGeneration) {
    Change change = new Replacement(newList, editList, generation);
    editList = newList;
    generation = newGeneration;
    return change;
  }
}
