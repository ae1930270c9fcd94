package lifeboard.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The response to creating or recovering a board.
 *
 * @param key an invite key that makes the creator a host of the board; null for a server host
 */
public record CreateBoardResponse(String board, @Nullable String key) {}
