package lifeboard.protocol;

/** A player's role. Each role has all permissions of the roles declared before it. */
public enum Role implements WireEnum {
  VIEWER("viewer"),
  EDITOR("editor"),
  HOST("host");

  private final String wireName;

  Role(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String getWireName() {
    return wireName;
  }

  public boolean includes(Role other) {
    return compareTo(other) >= 0;
  }
}
