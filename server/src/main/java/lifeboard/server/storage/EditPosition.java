package lifeboard.server.storage;

/**
 * A point in the order in which a board's edit list is replayed: by generation, and then by id.
 *
 * @param id the moment at which an edit was journaled. The board at moment {@code m} is at the
 *     position with its generation and id {@code m}.
 */
public record EditPosition(long generation, long id) implements Comparable<EditPosition> {
  /** Returns the position after every edit of {@code generation}. */
  public static EditPosition atEndOf(long generation) {
    return new EditPosition(generation, Long.MAX_VALUE);
  }

  public boolean isBefore(EditPosition other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(EditPosition other) {
    return generation == other.generation
        ? Long.compare(id, other.id)
        : Long.compare(generation, other.generation);
  }
}
