package lifeboard.desktop.tour;

import lifeboard.desktop.swing.KeyBindings;

/** The heading and the instructions of a tour step. */
record TourText(String title, String body) {
  static final TourText OFFER =
      new TourText(
          "New here?",
          "A one-minute tour shows the rules, and how to edit a board while it runs. It is also in the Help menu.");

  static TourText describeStep(TourModel.Step step, TourModel.BoardState board) {
    String sharingNote = board.isShared() ? " Everyone on this board sees it." : "";
    return switch (step) {
      case RULES ->
          new TourText(
              "The rules",
              board.isConway()
                  ? "Each cell has eight neighbours. A live cell with two or three live neighbours survives, and any other dies. A dead cell with exactly three comes alive."
                  : "In each generation, every cell changes according to its neighbours. This board does not use Conway's rule; the Board tab describes its own.");
      case DRAW ->
          new TourText(
              board.isConway() ? "Draw a blinker" : "Draw some cells",
              describeDrawing(board) + sharingNote);
      case STEP ->
          new TourText(
              "Step it",
              "Press Next to advance one generation."
                  + (board.isConway()
                      ? " A blinker's ends die, and a cell is born on each side of its middle."
                      : "")
                  + sharingNote);
      case RUN ->
          new TourText(
              "Run it",
              "Press Go or Continue, and the generations follow by themselves." + sharingNote);
      case DRAFT ->
          new TourText(
              board.isConway() ? "Place a glider" : "Place a draft",
              "A draft lands whole, even while the board runs. With Draft on (Shift+D), draw %s in an empty area, then press Place."
                      .formatted(board.isConway() ? "these five cells" : "a shape")
                  + sharingNote);
      case UNDO ->
          new TourText(
              "Undo it",
              "Press %s. The board becomes what it would be without your last edit, and other players' edits stay."
                  .formatted(KeyBindings.formatKeyStroke(KeyBindings.parseKeyStroke("menu Z"))));
      case END -> new TourText("That is the tour", describeEnd(board));
    };
  }

  private static String describeDrawing(TourModel.BoardState board) {
    String cells = board.isConway() ? "three cells in a row" : "some cells";
    return board.isRunning()
        ? "The board is running, so turn on Draft (Shift+D). Click "
            + cells
            + " in an empty area, then press Place."
        : "Click " + cells + " in an empty area.";
  }

  private static String describeEnd(TourModel.BoardState board) {
    String denial = board.editDenial().isEmpty() ? board.clockDenial() : board.editDenial();
    return (denial.isEmpty()
            ? "The Library has more patterns."
            : "Some steps were left out. " + denial)
        + " Scroll to zoom, and press F1 for the keyboard shortcuts.";
  }
}
