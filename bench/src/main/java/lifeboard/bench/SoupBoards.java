package lifeboard.bench;

import lifeboard.client.link.BoardClient;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;

/** Sets up the soup boards that the benchmarks run on. */
final class SoupBoards {
  static final double DENSITY = 0.375;
  static final long SEED = 1;

  private SoupBoards() {}

  /** Makes the client's board a square soup with wrapping edges. */
  static void fillBoard(BoardClient client, int side) {
    client.send(new Command.Configure(new Geometry(side, side, Edges.WRAP), null, true)).join();
    client.send(new Command.Randomize(DENSITY, null, SEED)).join();
  }

  static void startBoard(BoardClient client, Rate rate) {
    client.send(new Command.Speed(rate)).join();
    client.send(new Command.Go()).join();
  }

  static void fillAndStart(BoardClient client, int side, Rate rate) {
    fillBoard(client, side);
    startBoard(client, rate);
  }

  /** Returns a square soup at the origin. */
  static Cells generateCells(int side) {
    return Soup.generateCells(createSquare(side), DENSITY, SEED);
  }

  /** Returns the cells of {@link #generateCells}, each with one of the eight colours at random. */
  static Cells generateMixedColours(int side) {
    Cells soup = generateCells(side);
    Cells cells = soup.mapStates(_ -> ColouredRule.toState(0));
    for (int bit = 1; bit < ColouredRule.COLOUR_COUNT; bit *= 2) {
      int stateBit = ColouredRule.toState(bit) ^ ColouredRule.toState(0);
      cells =
          cells.xor(
              Soup.generateCells(createSquare(side), 0.5, SEED + bit)
                  .intersect(soup)
                  .mapStates(_ -> stateBit));
    }
    return cells;
  }

  /** Returns the cells of {@link #generateCells}, in four by two regions of different colours. */
  static Cells generateColourRegions(int side) {
    Cells soup = generateCells(side);
    Cells.Builder cells = new Cells.Builder();
    for (int colour = 0; colour < ColouredRule.COLOUR_COUNT; colour++) {
      int state = ColouredRule.toState(colour);
      Rect region = new Rect(colour % 4 * side / 4, colour / 4 * side / 2, side / 4, side / 2);
      cells.addAll(Cells.copyOf(soup, region).mapStates(_ -> state), 0, 0);
    }
    return cells.build();
  }

  static Rect createSquare(int side) {
    return new Rect(0, 0, side, side);
  }
}
