package lifeboard.client.link;

import java.util.List;
import lifeboard.client.link.ReferenceEditList.BoardState;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.NaiveLife;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.NaiveVolume;

/** The boards and the mix of commands of a simulation run. */
enum SimulationScenario {
  /** Starts empty and stopped. The board is often stopped, reset or replaced. */
  SPARSE,

  /**
   * Starts as a running soup, and mostly amends it. On the larger boards a light cone is smaller
   * than the board, and has active cells on its boundary.
   */
  RUNNING_SOUP,

  /**
   * Like {@link #SPARSE}, on the unbounded plane, with changes of algorithm, speeds with a step and
   * long {@code next} commands.
   */
  LARGE_STEPS;

  /** Without S8, so that odd and even generations are stepped differently. */
  private static final String BIRTH_ON_ZERO_RULE = "B017/S1";

  private static final String COLOURED_LIFE = "B3/S23Colours";
  private static final String LARGER_THAN_LIFE_RULE = "R2,C3,M1,S6..11,B6..8,NM";

  List<SimulatedBoard> listConwayBoards() {
    List<Geometry> geometries =
        switch (this) {
          case SPARSE ->
              List.of(
                  new Geometry(12, 9, Edges.WRAP),
                  new Geometry(130, 70, Edges.WRAP),
                  new Geometry(100, 131, Edges.DEAD));
          case RUNNING_SOUP ->
              List.of(
                  new Geometry(130, 70, Edges.WRAP),
                  new Geometry(650, 455, Edges.WRAP),
                  new Geometry(520, 515, Edges.DEAD),
                  Geometry.UNBOUNDED);
          case LARGE_STEPS -> List.of(Geometry.UNBOUNDED);
        };
    return geometries.stream().map(geometry -> SimulatedBoard.of(geometry, "B3/S23")).toList();
  }

  /** Returns boards that have colours, at least for a while. */
  List<SimulatedBoard> listColouredBoards() {
    return switch (this) {
      case SPARSE ->
          List.of(
              SimulatedBoard.of(new Geometry(12, 9, Edges.WRAP), COLOURED_LIFE, "B36/S23Colours"),
              SimulatedBoard.of(new Geometry(70, 66, Edges.DEAD), "B3/S23", COLOURED_LIFE),
              SimulatedBoard.of(
                  new Geometry(14, 11, Edges.KLEIN_X), "LifeHistory", COLOURED_LIFE, "B2/S/C3"));
      case RUNNING_SOUP, LARGE_STEPS ->
          List.of(
              SimulatedBoard.of(new Geometry(130, 70, Edges.WRAP), COLOURED_LIFE, "B36/S23Colours"),
              SimulatedBoard.of(new Geometry(520, 455, Edges.WRAP), COLOURED_LIFE));
    };
  }

  /** Returns 3-D boards. The long ones have light cones that are smaller than the board. */
  List<SimulatedBoard> listVolumeBoards() {
    return switch (this) {
      case SPARSE, LARGE_STEPS ->
          List.of(
              SimulatedBoard.of(Geometry.createVolume(9, 8, 10, Edges.WRAP), "3D4,5/5", "3D5..7/6"),
              SimulatedBoard.of(
                  Geometry.createVolume(66, 9, 8, Edges.DEAD), "3D0..6/1,3F", "3D4..7/4"),
              SimulatedBoard.of(Geometry.createVolume(8, 67, 9, Edges.WRAP), "3D4..7/4"));
      case RUNNING_SOUP ->
          List.of(
              SimulatedBoard.of(Geometry.createVolume(9, 8, 512, Edges.WRAP), "3D4..7/4"),
              SimulatedBoard.of(Geometry.createVolume(512, 8, 9, Edges.WRAP), "3D4..7/4"));
    };
  }

  /** Returns boards of every rule family and topology. */
  List<SimulatedBoard> listExtendedBoards() {
    return switch (this) {
      case SPARSE ->
          List.of(
              SimulatedBoard.of(
                  new Geometry(12, 9, Edges.KLEIN_X, 1, 0), "B2/S/C3", "B3/S23/C256", "B3/S23"),
              SimulatedBoard.of(
                  new Geometry(70, 66, Edges.KLEIN_Y), "LifeHistory", "B3/S23", "LifeSuper"),
              SimulatedBoard.of(
                  new Geometry(14, 11, Edges.CROSS_SURFACE),
                  BIRTH_ON_ZERO_RULE,
                  "B2-a/S12",
                  "B2/S34H"),
              SimulatedBoard.of(
                  new Geometry(13, 13, Edges.SPHERE),
                  "LifeSuper",
                  "B2/S345/C4",
                  BIRTH_ON_ZERO_RULE),
              SimulatedBoard.of(
                  new Geometry(15, 12, Edges.WRAP, 0, -4), LARGER_THAN_LIFE_RULE, "LifeHistory"),
              SimulatedBoard.of(
                  new Geometry(66, 20, Edges.DEAD),
                  "B3/S23/C200",
                  BIRTH_ON_ZERO_RULE,
                  LARGER_THAN_LIFE_RULE));
      case LARGE_STEPS ->
          List.of(SimulatedBoard.of(Geometry.UNBOUNDED, "B3/S23", "B36/S125", "B3/S23/C3"));
      case RUNNING_SOUP ->
          List.of(
              SimulatedBoard.of(new Geometry(520, 455, Edges.KLEIN_X), "B2/S345/C4"),
              SimulatedBoard.of(new Geometry(515, 515, Edges.SPHERE), "LifeHistory"),
              SimulatedBoard.of(new Geometry(520, 455, Edges.WRAP, 37, 0), BIRTH_ON_ZERO_RULE),
              SimulatedBoard.of(new Geometry(330, 200, Edges.CROSS_SURFACE), LARGER_THAN_LIFE_RULE),
              SimulatedBoard.of(
                  new Geometry(130, 70, Edges.WRAP), "LifeSuper", "B2/S/C3", BIRTH_ON_ZERO_RULE));
    };
  }

  /**
   * {@link NaiveLife} is too slow for a soup, which is stepped by the engine. The engine's own
   * tests compare the two.
   */
  ReferenceEditList.Stepper createStepper(Geometry geometry) {
    return (state, generationCount) ->
        generationCount == 0
            ? state
            : new BoardState(
                state.generation() + generationCount,
                state.rule(),
                switch (this) {
                  case SPARSE -> stepNaively(geometry, state, generationCount);
                  case RUNNING_SOUP, LARGE_STEPS ->
                      stepWithEngine(geometry, state, generationCount);
                });
  }

  private static Cells stepNaively(Geometry geometry, BoardState state, long generationCount) {
    if (state.rule() instanceof VolumeRule rule) {
      Cells cells = state.cells();
      for (long step = 0; step < generationCount; step++) {
        cells = NaiveVolume.stepOnce(cells, geometry, rule);
      }
      return cells;
    }
    NaiveLife life = new NaiveLife(geometry, state.rule());
    life.generation = state.generation();
    life.setCells(state.cells());
    life.step(generationCount);
    return life.toCells();
  }

  private Cells stepWithEngine(Geometry geometry, BoardState state, long generationCount) {
    Life life = new Life(geometry, state.rule());
    life.setAlgorithm(this == LARGE_STEPS ? Algorithm.HASHLIFE : Algorithm.TILED);
    life.setGeneration(state.generation());
    life.add(state.cells());
    life.step(generationCount);
    return life.copyCells();
  }
}
