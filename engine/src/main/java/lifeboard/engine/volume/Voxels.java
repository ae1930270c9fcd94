package lifeboard.engine.volume;

import java.util.List;
import java.util.Objects;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * An immutable 3-D pattern that is independent of any board: live cells in a frame whose corner is
 * 0,0,0. Each side of the frame is from 1 to {@link Geometry#MAX_VOLUME_SIDE}.
 */
public final class Voxels {
  public static final Voxels EMPTY = fromStack(Cells.EMPTY, 1, 1, 1);

  /** Callback for {@link #forEachCell}. */
  @FunctionalInterface
  public interface CellVisitor {
    void visit(int x, int y, int z);
  }

  private final Geometry frame;
  private final Cells stack;

  private Voxels(Geometry frame, Cells stack) {
    this.frame = frame;
    this.stack = stack;
  }

  /** Returns the pattern whose layers of {@code height} rows are stacked in {@code stack}. */
  public static Voxels fromStack(Cells stack, int width, int height, int depth) {
    Geometry frame = createFrame(width, height, depth);
    if (!frame.getExtent().contains(stack.getBounds()) || stack.getMaxState() > 1) {
      throw new IllegalArgumentException(
          "stack must have two-state cells within %s, but has %s"
              .formatted(frame.getExtent(), stack));
    }
    return new Voxels(frame, stack);
  }

  /** Returns the live cells of a volume, in their bounding box. */
  public static Voxels copyOf(BlockSource stack, Geometry volume) {
    return copyOf(stack, volume, Volumes.computeBounds(stack, volume));
  }

  /**
   * Returns the cells of {@code box}, which must be within {@code volume}, with it as the frame.
   */
  public static Voxels copyOf(BlockSource stack, Geometry volume, Cuboid box) {
    if (box.isEmpty()) {
      return EMPTY;
    }
    Cells.Builder copy = new Cells.Builder(Long.MAX_VALUE);
    for (Rect area : Volumes.mapBox(volume, box)) {
      Volumes.forEachWord(
          stack,
          area,
          volume.height(),
          (x, y, z, word) ->
              copy.addWord(x - box.x(), (long) (z - box.z()) * box.height() + y - box.y(), word));
    }
    return fromStack(copy.build(), box.width(), box.height(), box.depth());
  }

  /** Returns the nonzero cells of {@code layers}, from z = 0. No coordinate may be negative. */
  public static Voxels fromLayers(List<Cells> layers) {
    Builder builder = new Builder();
    for (int layer = 0; layer < layers.size(); layer++) {
      int z = layer;
      layers.get(z).forEachRun((x, y, length) -> builder.addRun(x, y, z, length));
    }
    return builder.build();
  }

  /**
   * Parses the body of an RLE3 file, such as {@code 2o$2o/2o$2o!}. The frame starts at the body's
   * first position, and ends with the last live cell of each axis.
   *
   * @throws IllegalArgumentException if it is malformed or too large
   */
  public static Voxels parseBody(String body) {
    Builder builder = new Builder();
    Rle3BodyDecoder decoder = new Rle3BodyDecoder(builder::addRun);
    for (int index = 0; index < body.length() && !decoder.isFinished(); index++) {
      decoder.decodeCharacter(body.charAt(index));
    }
    decoder.checkComplete();
    return builder.build();
  }

  /** Returns the text that {@link #parseBody} reads, on one line. */
  public String formatBody() {
    StringBuilder body = new StringBuilder();
    Rle3BodyEncoder.encodeCells(
        stack,
        frame,
        new Voxel(0, 0, 0),
        (count, tag) -> (count > 1 ? body.append(count) : body).append(tag));
    return body.toString();
  }

  public int getWidth() {
    return frame.width();
  }

  public int getHeight() {
    return frame.height();
  }

  public int getDepth() {
    return frame.depth();
  }

  public int getSize(Axis axis) {
    return axis.getSize(frame);
  }

  public long getPopulation() {
    return stack.getPopulation();
  }

  public boolean isEmpty() {
    return stack.isEmpty();
  }

  public boolean isAlive(int x, int y, int z) {
    return y >= 0
        && y < getHeight()
        && z >= 0
        && z < getDepth()
        && stack.isAlive(x, Volumes.toStackRow(frame, y, z));
  }

  /** Returns the cells as a stack whose layers have {@link #getHeight} rows. */
  public Cells getStack() {
    return stack;
  }

  /** Returns the x,y of the live cells at {@code z}, which must be within the frame. */
  public Cells getLayer(int z) {
    return Cells.copyOf(
        new Slice(Axis.Z, z).createView(frame, stack), new Rect(0, 0, getWidth(), getHeight()));
  }

  /** Visits the live cells in the order of z, y and x. */
  public void forEachCell(CellVisitor visitor) {
    stack.forEachRun((left, row, length) -> {
      for (int x = left; x < left + length; x++) {
        visitor.visit(x, row % getHeight(), row / getHeight());
      }
    });
  }

  /** Returns the same cells, with their bounding box as the frame. */
  public Voxels trim() {
    return copyOf(stack, frame);
  }

  /** Reverses the coordinate along {@code axis}, within the frame. */
  public Voxels flip(Axis axis) {
    return reorient(Axis.X, Axis.Y, Axis.Z, axis);
  }

  /**
   * Turns by a quarter turn about {@code axis}, {@code quarterTurnCount} times. A positive count
   * turns clockwise as a {@link Slice} of that axis is shown, with its rows numbered downward.
   */
  public Voxels turn(Axis axis, int quarterTurnCount) {
    Voxels turned = this;
    for (int turn = 0; turn < Math.floorMod(quarterTurnCount, 4); turn++) {
      turned =
          switch (axis) {
            case X -> turned.reorient(Axis.X, Axis.Z, Axis.Y, Axis.Y);
            case Y -> turned.reorient(Axis.Z, Axis.Y, Axis.X, Axis.Z);
            case Z -> turned.reorient(Axis.Y, Axis.X, Axis.Z, Axis.Y);
          };
    }
    return turned;
  }

  /**
   * Returns the pattern whose layers are this one's slices along {@code axis}, so that {@link
   * Slice#placeVoxels} on that axis restores this orientation. It is its own inverse.
   */
  public Voxels orientForSlices(Axis axis) {
    return axis == Axis.Z ? this : reorient(axis.getColumnAxis(), axis.getRowAxis(), axis, null);
  }

  /**
   * Returns the stack of {@code volume} that has this pattern, with the frame's corner at {@code
   * x}, {@code y}, {@code z}. Wrapping edges are crossed.
   *
   * @throws OffBoardException if a live cell would lie beyond a dead edge
   */
  public Cells placeAt(Geometry volume, int x, int y, int z) {
    if (volume.isVolume()
        && x == 0
        && y == 0
        && z == 0
        && getHeight() == volume.height()
        && getWidth() <= volume.width()
        && getDepth() <= volume.depth()) {
      return stack;
    }
    return new Slice(Axis.Z, 0).placeVoxels(volume, this, x, y, z);
  }

  /**
   * Calls {@link #placeAt} so that the frame is in the middle of {@code volume}.
   *
   * @throws OffBoardException if the frame is larger than the volume
   */
  public Cells placeCentred(Geometry volume) {
    if (getWidth() > volume.width()
        || getHeight() > volume.height()
        || getDepth() > volume.depth()) {
      throw new OffBoardException(
          "The pattern is %d x %d x %d, and does not fit the board (%s)"
              .formatted(getWidth(), getHeight(), getDepth(), volume));
    }
    return placeAt(
        volume,
        (volume.width() - getWidth()) / 2,
        (volume.height() - getHeight()) / 2,
        (volume.depth() - getDepth()) / 2);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Voxels that && frame.equals(that.frame) && stack.equals(that.stack);
  }

  @Override
  public int hashCode() {
    return Objects.hash(frame, stack);
  }

  @Override
  public String toString() {
    return "%d cells in %d x %d x %d"
        .formatted(getPopulation(), getWidth(), getHeight(), getDepth());
  }

  /**
   * Each source is the axis of this pattern that becomes the named one, after {@code reversedAxis}
   * is flipped.
   */
  private Voxels reorient(Axis xSource, Axis ySource, Axis zSource, @Nullable Axis reversedAxis) {
    Geometry newFrame = createFrame(getSize(xSource), getSize(ySource), getSize(zSource));
    Cells.Builder cells = new Cells.Builder(Long.MAX_VALUE);
    forEachCell((oldX, oldY, oldZ) -> {
      int x = reversedAxis == Axis.X ? getWidth() - 1 - oldX : oldX;
      int y = reversedAxis == Axis.Y ? getHeight() - 1 - oldY : oldY;
      int z = reversedAxis == Axis.Z ? getDepth() - 1 - oldZ : oldZ;
      cells.add(
          xSource.select(x, y, z),
          Volumes.toStackRow(newFrame, ySource.select(x, y, z), zSource.select(x, y, z)));
    });
    return new Voxels(newFrame, cells.build());
  }

  private static Geometry createFrame(int width, int height, int depth) {
    return Geometry.createVolume(width, height, depth, Edges.DEAD);
  }

  /**
   * Collects cells in any order. The frame ends with the last one on each axis. Not thread-safe.
   */
  public static final class Builder {
    private static final Geometry LARGEST_FRAME =
        createFrame(Geometry.MAX_VOLUME_SIDE, Geometry.MAX_VOLUME_SIDE, Geometry.MAX_VOLUME_SIDE);

    private final Cells.Builder cells = new Cells.Builder();

    public Builder add(int x, int y, int z) {
      return addRun(x, y, z, 1);
    }

    /**
     * Adds {@code length} cells along x.
     *
     * @throws IllegalArgumentException if a coordinate is negative, or exceeds the largest frame
     */
    public Builder addRun(int x, int y, int z, int length) {
      long lastX = (long) x + length - 1;
      if ((x | y | z) < 0 || Math.max(lastX, Math.max(y, z)) >= Geometry.MAX_VOLUME_SIDE) {
        throw new IllegalArgumentException(
            "The coordinates of a 3-D pattern must be from 0 to %d, but a cell is at %d,%d,%d"
                .formatted(Geometry.MAX_VOLUME_SIDE - 1, x < 0 ? x : lastX, y, z));
      }
      cells.addRun(x, Volumes.toStackRow(LARGEST_FRAME, y, z), length);
      return this;
    }

    /** Returns the collected cells, and resets this builder to empty. */
    public Voxels build() {
      Cells stack = cells.build();
      Cuboid bounds = Volumes.computeBounds(stack, LARGEST_FRAME);
      return copyOf(
          stack,
          LARGEST_FRAME,
          new Cuboid(
              0,
              0,
              0,
              bounds.x() + bounds.width(),
              bounds.y() + bounds.height(),
              bounds.z() + bounds.depth()));
    }
  }
}
