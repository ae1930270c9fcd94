package lifeboard.server.storage;

/** The database connection of a {@link GroupCommitWriter}. Only the writer thread commits. */
public interface WriteConnection {
  /**
   * Runs {@code statements} in one transaction, and makes it durable.
   *
   * @param useReserve whether the transaction may use the reserved disk space
   * @throws StorageException of kind {@code UNAVAILABLE} if a retry may succeed, and of kind {@code
   *     WRITE_REJECTED} otherwise. The transaction has then been rolled back.
   */
  void commit(boolean useReserve, Runnable statements);

  /** Reserves disk space again, as far as the disk has it free. */
  void refillReserve();
}
