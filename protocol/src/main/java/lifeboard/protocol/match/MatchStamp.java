package lifeboard.protocol.match;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.GridTransform;
import lifeboard.engine.pattern.Rle;

/** The patterns that a player is offered. Any other cells may be placed too, at the same price. */
public enum MatchStamp {
  GLIDER("Glider", "bo$2bo$3o!", 1, 1, 4),
  LIGHT_SPACESHIP("Light spaceship", "o2bo$4bo$o3bo$b4o!", 1, 0, 2),
  MIDDLE_SPACESHIP("Middle spaceship", "2bo$o3bo$5bo$o4bo$b5o!", 1, 0, 2),
  HEAVY_SPACESHIP("Heavy spaceship", "2b2o$o4bo$6bo$o5bo$b6o!", 1, 0, 2),
  EATER("Eater", "2o$obo$2bo$2b2o!", 0, 0, 0),
  R_PENTOMINO("R-pentomino", "b2o$2o$bo!", 0, 0, 0),
  /** Its direction and speed are those of its gliders. */
  GOSPER_GUN(
      "Glider gun",
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
      1,
      1,
      4);

  /**
   * A stamp in one orientation.
   *
   * @param cells their bounding box starts at 0,0
   * @param dx -1, 0 or 1: with {@code dy}, the direction of travel; both are 0 if it stays in place
   */
  public record Orientation(Cells cells, int dx, int dy) {
    public Orientation apply(GridTransform transform) {
      Cells transformed = transform.apply(cells, cells.getBounds()).translateToOrigin();
      return switch (transform) {
        case FLIP_X -> new Orientation(transformed, -dx, dy);
        case FLIP_Y -> new Orientation(transformed, dx, -dy);
        case TURN_RIGHT -> new Orientation(transformed, -dy, dx);
        case TURN_LEFT -> new Orientation(transformed, dy, -dx);
      };
    }
  }

  private final String label;
  private final int generationsPerCell;

  @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable values.
  private final List<Orientation> orientations;

  MatchStamp(String label, String rle, int dx, int dy, int generationsPerCell) {
    this.label = label;
    this.generationsPerCell = generationsPerCell;
    List<Orientation> all = new ArrayList<>();
    Orientation orientation = new Orientation(Rle.parse(rle).cells().translateToOrigin(), dx, dy);
    for (int index = 0; index < 8; index++) {
      all.add(orientation);
      orientation = orientation.apply(index == 3 ? GridTransform.FLIP_X : GridTransform.TURN_RIGHT);
    }
    orientations = List.copyOf(all);
  }

  /** Returns the stamps in the order of their number keys. The first suits a beginner. */
  public static List<MatchStamp> listInHandOrder() {
    return Stream.concat(Stream.of(R_PENTOMINO), Stream.of(values())).distinct().toList();
  }

  public String getDescription() {
    return switch (this) {
      case GLIDER -> "Flies diagonally, and extends your reach.";
      case LIGHT_SPACESHIP -> "Flies straight, twice as fast as a glider.";
      case MIDDLE_SPACESHIP -> "A larger spaceship.";
      case HEAVY_SPACESHIP -> "The largest spaceship.";
      case EATER -> "Stays in place, and can absorb gliders.";
      case R_PENTOMINO -> "Grows into a large cloud. Give it room.";
      case GOSPER_GUN -> "Fires gliders until something hits it.";
    };
  }

  public String getLabel() {
    return label;
  }

  public int getCost() {
    return (int) getDefaultOrientation().cells().getPopulation();
  }

  /** Returns the orientation in which it travels right, or right and down. */
  public Orientation getDefaultOrientation() {
    return orientations.getFirst();
  }

  /** Returns four clockwise quarter turns from the default, and then four mirror images. */
  public List<Orientation> getOrientations() {
    return orientations;
  }

  /** Returns the generations in which it travels one cell; 0 if it stays in place. */
  public int getGenerationsPerCell() {
    return generationsPerCell;
  }
}
