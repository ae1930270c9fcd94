package lifeboard.desktop.action;

/** The groups of menu items, in display order. */
public enum MenuSection {
  BOARDS("File"),
  OPEN("File"),
  INSERT("File"),
  SAVE("File"),
  PROPERTIES("File"),
  CLOSE("File"),
  UNDO("Edit"),
  COPY("Edit"),
  PASTE("Edit"),
  SELECT("Edit"),
  TRANSFORM("Edit"),
  FILL("Edit"),
  ANALYSE("Edit"),
  TOOLS("Tools"),
  PATTERNS("Tools"),
  DRAFT("Tools"),
  KEYBOARD("Tools"),
  RUN("Board"),
  SPEED("Board"),
  HISTORY("Board"),
  CELLS("Board"),
  SETTINGS("Board"),
  NEW_GAME("Game"),
  GAME_PLAY("Game"),
  GAME_RESULT("Game"),
  GAME_HOST("Game"),
  ZOOM("View"),
  FIT("View"),
  PANELS("View"),
  APPEARANCE("View"),
  INVITE("People"),
  PERMISSIONS("People"),
  PLAYERS("People"),
  CHAT("People"),
  HELP("Help");

  final String menuName;

  MenuSection(String menuName) {
    this.menuName = menuName;
  }
}
