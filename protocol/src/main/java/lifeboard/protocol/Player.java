package lifeboard.protocol;

/**
 * A player on a board. IDs are unique, but names are not.
 *
 * @param colour an index below {@link #COLOUR_COUNT}, which the board stores
 */
public record Player(long id, String name, int colour, Role role) {
  public static final int COLOUR_COUNT = 8;

  public Player withRole(Role newRole) {
    return new Player(id, name, colour, newRole);
  }

  public Player withColour(int newColour) {
    return new Player(id, name, newColour, role);
  }

  /**
   * Returns {@code name} without surrounding whitespace.
   *
   * @throws IllegalArgumentException if it is not a valid player name
   */
  public static String validateName(String name) {
    return TextValidator.validateSingleLine("A name", name, Limits.MAX_NAME_LENGTH);
  }
}
