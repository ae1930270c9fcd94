package lifeboard.protocol;

/**
 * An enum whose constants have explicit protocol names, so that renaming one changes no message.
 */
public interface WireEnum {
  /** Returns the constant's name in JSON, HTTP headers and query strings. */
  String getWireName();
}
