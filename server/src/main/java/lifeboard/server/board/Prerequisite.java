package lifeboard.server.board;

/**
 * What an expensive command needs before it is processed. It is only one kind: a replay may need
 * all of the working memory, and its result comes with a lease of its own.
 */
sealed interface Prerequisite {
  Prerequisite NONE = new WorkingMemory(0, 0);

  /**
   * A lease for the copies of cells that a command makes, which live until it is committed.
   *
   * @param bytes upper bound on the size of those copies
   * @param addedCellBytes upper bound on the cells that the command may add to the board
   */
  record WorkingMemory(long bytes, long addedCellBytes) implements Prerequisite {}

  /**
   * The board as it was at {@code moment}.
   *
   * @param stopsBoard whether the board must be stopped during the replay, because edits to a
   *     running board would keep changing which moment is needed
   */
  record HistoricalBoard(long moment, boolean stopsBoard) implements Prerequisite {}

  /**
   * The result of an {@link AmendmentReplay}.
   *
   * @param editBytes upper bound on the copies of cells that planning an inserted edit makes
   */
  record ReplayedAmendment(long editBytes) implements Prerequisite {}
}
