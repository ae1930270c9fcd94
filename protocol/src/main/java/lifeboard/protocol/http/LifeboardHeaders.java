package lifeboard.protocol.http;

import lifeboard.protocol.ErrorCode;

/** Names of the protocol's custom HTTP headers. */
public final class LifeboardHeaders {
  /** The player's name, percent-encoded. */
  public static final String PLAYER_NAME = "Lifeboard-Name";

  /** The token of the player's {@code hello}. */
  public static final String TOKEN = "Lifeboard-Token";

  /** The {@code boardId} of a {@code welcome}, which overrides the board name in the URL. */
  public static final String BOARD_ID = "Lifeboard-Board-Id";

  /** The wire name of the {@link ErrorCode} in an error response. */
  public static final String ERROR_CODE = "Lifeboard-Code";

  /**
   * In a download of RLE, with any value: asks for macrocell instead if HashLife holds the cells.
   */
  public static final String ACCEPT_TREES = "Lifeboard-Accept-Trees";

  /** In a download without the parameter {@code colours}, with any value: keeps any colours. */
  public static final String ACCEPT_COLOURS = "Lifeboard-Accept-Colours";

  private LifeboardHeaders() {}
}
