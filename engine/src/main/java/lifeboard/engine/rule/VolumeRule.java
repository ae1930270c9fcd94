package lifeboard.engine.rule;

/**
 * A two-state, totalistic rule in three dimensions, in the notation of Golly's 3D.lua. It requires
 * a geometry with a depth.
 */
public record VolumeRule(
    VolumeNeighbourhood neighbourhood, CountSet survivalCounts, CountSet birthCounts)
    implements Rule {
  /** Carter Bays's Life 4555, {@code 3D4,5/5}. */
  public static final VolumeRule BAYS_4555 =
      new VolumeRule(VolumeNeighbourhood.MOORE, CountSet.of(4, 5), CountSet.of(5, 5));

  /** Carter Bays's Life 5766, {@code 3D5..7/6}, which is the default of a 3-D board. */
  public static final VolumeRule BAYS_5766 =
      new VolumeRule(VolumeNeighbourhood.MOORE, CountSet.of(5, 7), CountSet.of(6, 6));

  public VolumeRule {
    checkCounts("survival", survivalCounts, 0, neighbourhood.getNeighbourCount());
    checkCounts("birth", birthCounts, 1, neighbourhood.getNeighbourCount());
  }

  public boolean isAliveNext(boolean isAlive, int liveNeighbourCount) {
    return (isAlive ? survivalCounts : birthCounts).contains(liveNeighbourCount);
  }

  @Override
  public int getStateCount() {
    return 2;
  }

  @Override
  public int getPlaneCount() {
    return 1;
  }

  @Override
  public int getRange() {
    return 1;
  }

  @Override
  public boolean isHexagonal() {
    return false;
  }

  @Override
  public boolean isAlive(int state) {
    return state != 0;
  }

  @Override
  public boolean alternatesByGeneration() {
    return false;
  }

  @Override
  public String toString() {
    return VolumeNotation.format(this);
  }

  private static void checkCounts(String name, CountSet counts, int minCount, int maxCount) {
    for (CountSet.Interval interval : counts.intervals()) {
      if (interval.min() < minCount || interval.max() > maxCount) {
        throw new IllegalArgumentException(
            "a %s count must be from %d to %d in this neighbourhood, but is %d"
                .formatted(
                    name,
                    minCount,
                    maxCount,
                    interval.min() < minCount ? interval.min() : interval.max()));
      }
    }
  }
}
