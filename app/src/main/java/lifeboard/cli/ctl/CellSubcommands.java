package lifeboard.cli.ctl;

import lifeboard.cli.args.BoardSizeParser;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.protocol.Command.Clear;
import lifeboard.protocol.Command.Configure;
import lifeboard.protocol.Command.Paste;
import lifeboard.protocol.Command.Randomize;
import lifeboard.protocol.Command.Toggle;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.volume.SliceCommands;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that change the board's cells, rule and geometry. */
final class CellSubcommands {
  private CellSubcommands() {}

  @Command(name = "toggle", description = "Toggles a cell.")
  static CtlAction toggleCell(
      @Parameters(paramLabel = "X", description = "The column.") int x,
      @Parameters(paramLabel = "Y", description = "The row.") int y,
      @Parameters(paramLabel = "Z", arity = "0..1", description = SliceOption.Z_DESCRIPTION)
          @Nullable Integer z,
      @Option(
              names = "--state",
              paramLabel = "N",
              description =
                  "Toggle between this state and 0; a cell with any other state gets this one.")
          @Nullable Integer state,
      @Mixin SliceOption sliceOption) {
    return CtlAction.ofCommand(new Toggle(x, y, state, sliceOption.parseSliceOrLayer(z)));
  }

  @Command(name = "set", description = "Sets a cell's state, whatever it was.")
  static CtlAction setCell(
      @Parameters(paramLabel = "X", description = "The column.") int x,
      @Parameters(paramLabel = "Y", description = "The row.") int y,
      @Parameters(
              paramLabel = "STATE",
              defaultValue = "1",
              description = "From 0 to 255 (default: 1).")
          int state,
      @Mixin SliceOption sliceOption) {
    Cells cell = new Cells.Builder().add(0, 0, state == 0 ? 1 : state).build();
    return CtlAction.ofCommand(
        new Paste(x, y, cell, state == 0 ? Paste.Mode.ERASE : Paste.Mode.ADD)
            .withSlice(sliceOption.parseSlice()));
  }

  @Command(
      name = "clear",
      description = "Clears and stops the board, and resets the generation to 0.")
  static CtlAction clearBoard() {
    return CtlAction.ofCommand(new Clear());
  }

  @Command(name = "random", description = "Replaces the cells with random ones.")
  static CtlAction randomizeCells(
      @Option(
              names = "--density",
              paramLabel = "FRACTION",
              defaultValue = "0.5",
              description = "The fraction of live cells (default: 0.5).")
          double density,
      @Option(
              names = "--seed",
              paramLabel = "N",
              description = "The random seed, for a reproducible result.")
          @Nullable Long seed,
      @Option(
              names = "--cube",
              paramLabel = "N",
              description = "Fill only the middle N x N x N cells of a 3-D board.")
          @Nullable Integer cubeSide,
      @Mixin AreaOption areaOption,
      @Mixin SliceOption sliceOption) {
    Randomize fill =
        new Randomize(density, areaOption.parseArea(), seed, sliceOption.parseSlice(), null);
    if (cubeSide == null) {
      return CtlAction.ofCommand(fill);
    } else if (cubeSide < 1 || fill.area() != null || fill.slice() != null) {
      throw new IllegalArgumentException(
          "--cube must be 1 or more, and cannot be combined with --area or --slice");
    }
    return (context, printer) -> {
      Geometry geometry = context.fetchGeometry();
      if (!geometry.isVolume()) {
        throw new Refusal(
            ErrorCode.INVALID_VALUE, "--cube needs a 3-D board, but this one is " + geometry);
      }
      Randomize cube = SliceCommands.createCentredFill(geometry, cubeSide, density);
      CtlAction.ofCommand(new Randomize(density, cube.area(), seed, cube.slice(), cube.layers()))
          .execute(context, printer);
    };
  }

  @Command(
      name = "colours",
      description = "Sets whether live cells have the colour of the player who placed them.")
  static CtlAction setColours(
      @Parameters(
              paramLabel = "on|off",
              defaultValue = "on",
              description = "If off, the cells lose their owners (default: on).")
          OnOff colours) {
    return CtlAction.ofCommand(Configure.ofColours(colours == OnOff.ON));
  }

  @Command(name = "configure", description = "Changes the board's size, edges or rule.")
  static CtlAction configureBoard(
      @Option(
              names = "--size",
              paramLabel = "N|WxH|WxHxD",
              description = "The size; 0 is unbounded. WxH makes the board 2-D, and WxHxD 3-D.")
          @Nullable String size,
      @Option(
              names = "--edges",
              paramLabel = "EDGES",
              description = "The edges: " + BoardSizeParser.EDGES_NAMES + ".")
          @Nullable String edges,
      @Option(
              names = "--shift-x",
              paramLabel = "N",
              description = "Shift the joined top and bottom edges by N cells.")
          @Nullable Integer shiftX,
      @Option(
              names = "--shift-y",
              paramLabel = "N",
              description = "Shift the joined left and right edges by N cells.")
          @Nullable Integer shiftY,
      @Option(
              names = "--rule",
              paramLabel = "RULE",
              description = "The rule, such as B36/S23 or LifeHistory.")
          @Nullable String rule,
      @Option(names = "--crop", description = "Discard the cells outside the new size.")
          boolean crop) {
    if (size == null && edges == null && shiftX == null && shiftY == null && rule == null) {
      throw new IllegalArgumentException("Specify --size, --edges, --shift-x, --shift-y or --rule");
    }
    Configure configure =
        new Configure(
            null,
            null,
            edges == null ? null : BoardSizeParser.parseEdges(edges),
            rule == null ? null : Rule.parse(rule),
            crop,
            shiftX,
            shiftY);
    if (size == null) {
      return CtlAction.ofCommand(configure);
    }
    // Validates the size before connecting.
    var _ = parseSize(size, configure.rule(), false);
    return (context, printer) -> {
      boolean wasVolume = context.fetchGeometry().isVolume();
      Geometry geometry = parseSize(size, configure.rule(), wasVolume);
      CtlAction.ofCommand(
              new Configure(
                      geometry.width(),
                      geometry.height(),
                      configure.edges(),
                      configure.rule(),
                      crop,
                      shiftX,
                      shiftY)
                  .withDepth(wasVolume || geometry.isVolume() ? geometry.depth() : null))
          .execute(context, printer);
    };
  }

  /**
   * A single number is the side of a cube if {@code rule} is 3-D, or is null and {@code wasVolume}.
   */
  static Geometry parseSize(String size, @Nullable Rule rule, boolean wasVolume) {
    boolean isVolume =
        rule != null ? rule instanceof VolumeRule : wasVolume && size.matches("[^xX×]*");
    return isVolume || BoardSizeParser.hasDepth(size)
        ? BoardSizeParser.parseVolume("--size", size, Edges.DEAD)
        : BoardSizeParser.parse(size, Edges.DEAD);
  }
}
