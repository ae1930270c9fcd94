package lifeboard.engine;

import lifeboard.engine.colour.ColouredUniverse;
import lifeboard.engine.largerthanlife.LargerThanLifeUniverse;
import lifeboard.engine.multistate.MultiStateUniverse;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.GenerationsRule;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.SuperRule;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.tiled.TiledUniverse;
import lifeboard.engine.volume.VolumeUniverse;

/** Selects the {@link Universe} for a rule family and a topology. */
final class Universes {
  private Universes() {}

  /** The default {@link Universe.Factory}. */
  static Universe createForRule(Geometry geometry, Rule rule, long generation, int threadCount) {
    return switch (rule) {
      case TwoStateRule twoState -> new TiledUniverse(geometry, twoState, generation, threadCount);
      case GenerationsRule _, HistoryRule _, SuperRule _ ->
          new MultiStateUniverse(geometry, rule, threadCount);
      case ColouredRule coloured ->
          new ColouredUniverse(geometry, coloured, generation, threadCount);
      case LargerThanLifeRule larger ->
          new LargerThanLifeUniverse(geometry, larger, generation, threadCount);
      case VolumeRule volume -> new VolumeUniverse(geometry, volume, threadCount);
    };
  }

  /** Wraps what {@code universeFactory} creates if the edges are twisted or shifted. */
  static Universe createForTopology(
      Universe.Factory universeFactory,
      Geometry geometry,
      Rule rule,
      long generation,
      int threadCount) {
    if (geometry.getTopology().isJoinedByTranslation()) {
      return universeFactory.create(geometry, rule, generation, threadCount);
    }
    return new SeamUniverse(
        universeFactory.create(Geometry.UNBOUNDED, rule, generation, threadCount),
        geometry,
        rule.getRange());
  }

  static void warmUp(Rule rule) {
    switch (rule) {
      case TwoStateRule twoState -> TiledUniverse.warmUp(twoState);
      case GenerationsRule _, HistoryRule _, SuperRule _ -> MultiStateUniverse.warmUp(rule);
      case ColouredRule coloured -> TiledUniverse.warmUp(coloured.base());
      case LargerThanLifeRule larger -> LargerThanLifeUniverse.warmUp(larger);
      case VolumeRule volume -> VolumeUniverse.warmUp(volume);
    }
  }
}
