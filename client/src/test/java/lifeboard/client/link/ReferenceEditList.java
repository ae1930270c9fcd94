package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import lifeboard.engine.Cells;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;

/**
 * The cell edits since the board was last replaced. Every replay starts at that replacement and
 * steps the whole board: there is no snapshot, cache or light cone.
 */
final class ReferenceEditList {
  record BoardState(long generation, Rule rule, Cells cells) {
    BoardState withCells(Cells newCells) {
      return new BoardState(generation, rule, newCells);
    }

    BoardState withoutColours() {
      return rule instanceof ColouredRule coloured
          ? new BoardState(generation, coloured.base(), cells.mapStates(_ -> 1))
          : this;
    }

    long countPopulation() {
      return cells.mapStates(state -> rule.isAlive(state) ? 1 : 0).getPopulation();
    }
  }

  interface Stepper {
    BoardState step(BoardState state, long generationCount);
  }

  /** One edit. Its {@code id} is the moment at which it was journaled. */
  static final class Entry {
    final long id;
    final long author;
    final long generation;
    final UnaryOperator<Cells> write;
    boolean active = true;

    Entry(long id, long author, long generation, UnaryOperator<Cells> write) {
      this.id = id;
      this.author = author;
      this.generation = generation;
      this.write = write;
    }
  }

  private final BoardState initialState;
  private final Stepper stepper;
  private final List<Entry> entries = new ArrayList<>();

  ReferenceEditList(BoardState initialState, Stepper stepper) {
    this.initialState = initialState;
    this.stepper = stepper;
  }

  Rule getRule() {
    return initialState.rule();
  }

  long getFirstGeneration() {
    return initialState.generation();
  }

  void addEntry(Entry entry) {
    entries.add(entry);
    entries.sort(
        Comparator.<Entry>comparingLong(edit -> edit.generation)
            .thenComparingLong(edit -> edit.id));
  }

  List<Entry> listActiveEntries() {
    return entries.stream().filter(entry -> entry.active).toList();
  }

  /** Returns the board at {@code generation}, after the active edits of that generation. */
  BoardState replayTo(long generation) {
    assertThat(generation).as("replayed generation").isGreaterThanOrEqualTo(getFirstGeneration());
    BoardState state = initialState;
    for (Entry entry : listActiveEntries()) {
      if (entry.generation <= generation) {
        state = stepper.step(state, entry.generation - state.generation());
        state = state.withCells(entry.write.apply(state.cells()));
      }
    }
    return stepper.step(state, generation - state.generation());
  }
}
