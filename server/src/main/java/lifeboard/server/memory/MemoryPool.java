package lifeboard.server.memory;

/**
 * A use of the heap. {@link #BOARDS} has its capacity to itself, so that no reader can stop a
 * running board. The other pools share the rest of the budget, each up to its own capacity.
 */
public enum MemoryPool {
  /** The cells and metadata of open boards. */
  BOARDS(0.30, 1),
  /** Replays, uploads, downloads, large messages, and the copies made for edits and snapshots. */
  WORK(0.45, 1),
  /** The tiles and encoded diffs of frames. */
  VIEWS(0.25, 0.75),
  /** The cells of edits that can be undone. */
  UNDO(0.05, 0.25),
  /** Commands, from their arrival until their response. */
  COMMANDS(0.05, 0.5),
  /** The state of open connections. */
  CONNECTIONS(0.40, 1),
  /**
   * Finished replays. They use only what the other pools leave, and are evicted when those grow.
   */
  CACHE(0.45, 1);

  /** The pool's capacity, as a fraction of the heap. */
  final double heapFraction;

  /** The fraction of the pool's free capacity that a single lease may take. */
  final double leaseFraction;

  MemoryPool(double heapFraction, double leaseFraction) {
    this.heapFraction = heapFraction;
    this.leaseFraction = leaseFraction;
  }
}
