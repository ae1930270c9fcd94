package lifeboard.protocol.http;

import java.util.List;

/** The response to {@code GET /trash}: the recoverable boards, most recently deleted first. */
public record DeletedBoardListResponse(List<Entry> deleted) {
  /**
   * A deleted board. Names are not unique.
   *
   * @param deletedAt in milliseconds since the epoch
   */
  public record Entry(long id, String name, long deletedAt, long generation, long population) {}
}
