package lifeboard.protocol.volume;

import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.BlockSource;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/** Sets, reads and validates the field {@code slice} of the commands that have one. */
public final class SliceCommands {
  private SliceCommands() {}

  /**
   * Returns {@code command} with its coordinates in {@code slice}. A command that has no
   * coordinates, such as a fill of the whole board, is returned unchanged.
   */
  public static Command withSlice(Command command, @Nullable Slice slice) {
    return switch (command) {
      case Command.Toggle toggle ->
          new Command.Toggle(toggle.x(), toggle.y(), toggle.state(), slice);
      case Command.Paste paste -> paste.withSlice(slice);
      case Command.Alter alter ->
          new Command.Alter(
              alter.area(),
              alter.op(),
              alter.dx(),
              alter.dy(),
              alter.density(),
              alter.generation(),
              slice);
      case Command.Randomize fill when fill.area() != null ->
          new Command.Randomize(fill.density(), fill.area(), fill.seed(), slice, fill.layers());
      case Command.Locate locate -> new Command.Locate(locate.area(), locate.at(), slice);
      default -> command;
    };
  }

  public static @Nullable Slice findSlice(Command command) {
    return switch (command) {
      case Command.Toggle toggle -> toggle.slice();
      case Command.Paste paste -> paste.slice();
      case Command.Alter alter -> alter.slice();
      case Command.Randomize fill -> fill.slice();
      case Command.Locate locate -> locate.slice();
      default -> null;
    };
  }

  /**
   * Returns a paste of the live cells of a 2-D or 3-D {@code pattern}, whatever its rule. Their
   * bounding box starts at {@code x}, {@code y} of {@code slice}.
   *
   * @throws IllegalArgumentException if they are larger than any volume
   */
  public static Command.Paste createPaste(
      int x, int y, Slice slice, Pattern pattern, Command.Paste.@Nullable Mode mode) {
    Voxels voxels =
        pattern.geometry().isVolume()
            ? pattern.toVoxels()
            : Pattern.of(
                    StateConversion.convertCells(
                        pattern.cells(), pattern.getRuleOrDefault(), Rule.CONWAY))
                .toVoxels();
    return Command.Paste.ofVoxels(x, y, slice, voxels, mode);
  }

  /** Returns a random fill of the middle cube of {@code volume}, clipped to it. */
  public static Command.Randomize createCentredFill(Geometry volume, int side, double density) {
    int width = Math.min(side, volume.width());
    int height = Math.min(side, volume.height());
    int depth = Math.min(side, volume.depth());
    return new Command.Randomize(
        density,
        new Rect((volume.width() - width) / 2, (volume.height() - height) / 2, width, height),
        null,
        new Slice(Axis.Z, (volume.depth() - depth) / 2),
        depth);
  }

  /**
   * Throws {@link Refusal} if {@code command} has a slice that {@code geometry} lacks, or has
   * coordinates on a 3-D board but no slice.
   */
  public static void checkSlice(Command command, Geometry geometry) {
    Slice slice = findSlice(command);
    if (slice != null) {
      checkSlice(slice, geometry);
    } else if (geometry.isVolume() && hasCoordinates(command)) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "This board is 3-D (%s), so x and y need a \"slice\"".formatted(geometry));
    }
  }

  /** Throws {@link Refusal} unless {@code geometry} is a volume that has {@code slice}. */
  public static void checkSlice(Slice slice, Geometry geometry) {
    try {
      slice.checkWithin(geometry);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          geometry.isVolume() ? ErrorCode.OFF_BOARD : ErrorCode.INVALID_VALUE, e.getMessage());
    }
  }

  /**
   * Estimates the blocks of a volume's stack that an edit with a slice writes. Off the block
   * boundaries it may write up to four times as many. Returns 0 for any other command.
   */
  public static long estimateBlockCount(Command command) {
    return switch (command) {
      case Command.Paste paste when paste.slice() != null -> {
        int depth = paste.voxels() == null ? 1 : paste.voxels().getDepth();
        int height =
            paste.voxels() == null ? paste.rle().getBounds().height() : paste.voxels().getHeight();
        long blockCount =
            countBoxBlocks(paste.slice().axis(), paste.rle().getBounds().width(), height, depth);
        yield paste.getModeOrDefault() == Command.Paste.Mode.REPLACE
            ? blockCount
            : Math.min(blockCount, paste.rle().getPopulation());
      }
      case Command.Alter alter when alter.slice() != null -> {
        int side =
            alter.op() == Command.Alter.Op.CLEAR_OUTSIDE
                ? Geometry.MAX_VOLUME_SIDE
                : Math.max(alter.area().width(), alter.area().height());
        yield countBoxBlocks(alter.slice().axis(), side, side, 1);
      }
      case Command.Randomize fill when fill.slice() != null -> {
        Rect area = requireNonNullElse(fill.area(), Geometry.UNBOUNDED.getExtent());
        yield countBoxBlocks(
            fill.slice().axis(), area.width(), area.height(), requireNonNullElse(fill.layers(), 1));
      }
      default -> 0;
    };
  }

  private static long countBoxBlocks(Axis axis, int columnCount, int rowCount, int sliceCount) {
    Voxel size =
        new Slice(axis, sliceCount)
            .toVoxel(
                Math.min(columnCount, Geometry.MAX_VOLUME_SIDE),
                Math.min(rowCount, Geometry.MAX_VOLUME_SIDE));
    return new Rect(0, 0, size.x(), size.y()).toGridCoordinates(BlockSource.BLOCK_SHIFT).area()
        * size.z();
  }

  private static boolean hasCoordinates(Command command) {
    return switch (command) {
      case Command.Toggle _, Command.Paste _, Command.Alter _ -> true;
      case Command.Randomize fill -> fill.area() != null;
      case Command.Locate locate -> locate.area() != null;
      default -> false;
    };
  }
}
