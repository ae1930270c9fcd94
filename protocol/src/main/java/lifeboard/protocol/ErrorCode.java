package lifeboard.protocol;

/** The machine-readable reason why a request was refused. */
public enum ErrorCode implements WireEnum {
  MALFORMED("malformed"),
  UNKNOWN_TYPE("unknown_type"),
  INVALID_VALUE("invalid_value"),
  TOO_LARGE("too_large"),
  OUT_OF_ORDER("out_of_order"),
  WRONG_PROTOCOL("wrong_protocol"),
  OFF_BOARD("off_board"),
  WOULD_CUT("would_cut"),
  OVER_BUDGET("over_budget"),
  BUSY("busy"),
  STORAGE("storage"),
  EXPIRED("expired"),
  NO_BOARD("no_board"),
  NAME_TAKEN("name_taken"),
  FORGOTTEN("forgotten"),
  MOVED_ON("moved_on"),
  NOTHING_TO_UNDO("nothing_to_undo"),
  REPLACED("replaced"),
  NO_KEY("no_key"),
  WRONG_KEY("wrong_key"),
  OTHER_BOARD("other_board"),
  REMOVED("removed"),
  FORBIDDEN("forbidden"),
  LOCKED("locked"),
  OVER_ALLOWANCE("over_allowance"),
  TOO_FAST("too_fast"),
  FULL("full"),
  FOREIGN("foreign"),
  /** Never sent by a server. A client uses it when a request failed for lack of a connection. */
  DISCONNECTED("disconnected");

  private final String wireName;

  ErrorCode(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String getWireName() {
    return wireName;
  }

  /**
   * Returns whether, when this code closes a connection, no pending command can succeed any more.
   */
  public boolean isTerminal() {
    return this == NO_BOARD || isAccessDenied();
  }

  /** Returns whether a view that was refused with this code may be accepted if sent again later. */
  public boolean isTransient() {
    return this == BUSY || this == OVER_BUDGET || this == TOO_FAST || this == STORAGE;
  }

  /** Returns whether reconnecting with the same key would be refused again. */
  public boolean isAccessDenied() {
    return this == NO_KEY || this == WRONG_KEY || this == OTHER_BOARD || this == REMOVED;
  }
}
