package lifeboard.cli.ctl;

import static lifeboard.client.link.BotLink.awaitResult;

import com.google.gson.JsonObject;
import java.util.StringJoiner;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.volume.Slice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that only a 3-D board has. */
final class SliceSubcommands {
  private SliceSubcommands() {}

  @Command(name = "slice", description = "Prints one slice of a 3-D board, with O for a live cell.")
  static CtlAction printSlice(
      @Parameters(paramLabel = "AXIS=N", description = "The slice, such as z=5.") String sliceText,
      @Option(
              names = "--at",
              paramLabel = "MOMENT",
              description = "Print its state at this moment.")
          @Nullable Long moment,
      @Mixin AreaOption areaOption) {
    Slice slice = SliceOption.parseSlice(sliceText);
    Rect requestedArea = areaOption.parseArea();
    return (context, printer) -> {
      Pattern pattern =
          awaitResult(
              context
                  .createBoardsApi()
                  .downloadSlice(context.getAddress().board(), slice, null, moment));
      Rect extent = pattern.geometry().getExtent();
      Rect area = requestedArea == null ? extent : requestedArea.intersection(extent);
      Cells cells = Cells.copyOf(pattern.cells(), area);
      JsonObject fields = ResultPrinter.createJsonObject("rle", Rle.format(Pattern.of(cells)));
      fields.addProperty("generation", pattern.generation());
      fields.addProperty("population", cells.getPopulation());
      printer.printResult(fields, formatGrid(cells, area));
    };
  }

  private static String formatGrid(Cells cells, Rect area) {
    StringJoiner lines = new StringJoiner(System.lineSeparator());
    for (int y = area.y(); y < area.bottom(); y++) {
      StringBuilder line = new StringBuilder();
      for (int x = area.x(); x < area.right(); x++) {
        line.append(cells.isAlive(x, y) ? 'O' : '.');
      }
      lines.add(line);
    }
    return lines.toString();
  }
}
