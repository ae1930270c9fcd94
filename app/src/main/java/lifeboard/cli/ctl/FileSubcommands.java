package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static lifeboard.client.link.BotLink.awaitResult;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import lifeboard.cli.args.PatternFiles;
import lifeboard.cli.args.RuleOption;
import lifeboard.client.link.BotLink;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.StateConversion;
import lifeboard.engine.io.IoErrorMessages;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.pattern.ReadOptions;
import lifeboard.engine.pattern.UnsupportedRuleException;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.Command.Paste;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that transfer pattern files to and from the board. */
final class FileSubcommands {
  private static final String INPUT_FILE_DESCRIPTION =
      "A pattern in any format; - is standard input.";

  private FileSubcommands() {}

  @Command(name = "paste", description = "Adds a file's cells to the board.")
  static CtlAction pastePattern(
      @Parameters(paramLabel = "FILE", description = INPUT_FILE_DESCRIPTION) Path file,
      @Parameters(paramLabel = "X", description = "The target column of the leftmost live cell.")
          int x,
      @Parameters(paramLabel = "Y", description = "The target row of the topmost live cell.") int y,
      @Parameters(paramLabel = "Z", arity = "0..1", description = SliceOption.Z_DESCRIPTION)
          @Nullable Integer z,
      @Option(
              names = "--mode",
              paramLabel = "add|erase|xor|replace",
              description = "How the pattern is combined with existing cells (default: add).")
          Paste.@Nullable Mode mode,
      @Option(
              names = "--ignore-rule",
              description =
                  "Paste even if the file's rule differs from the board's, or is unsupported.")
          boolean ignoreRule,
      @Mixin SliceOption sliceOption,
      @Mixin PasteTimingOptions timing,
      @Mixin PatternFiles files)
      throws IOException {
    // With --ignore-rule the board's rule replaces an unsupported one, so reading must wait for it.
    Pattern strictPattern = ignoreRule ? null : readPattern(files, file, ReadOptions.DEFAULT);
    Slice slice = sliceOption.parseSliceOrLayer(z);
    // Validates the timing options before connecting.
    var _ = timing.applyTo(new Paste(x, y, Cells.EMPTY, mode));
    return (context, printer) -> {
      ServerMessage.Status status = requireNonNull(context.getOrJoinBoard().replica().status());
      Rule boardRule = status.rule();
      Pattern pattern =
          strictPattern != null
              ? strictPattern
              : readPattern(files, file, ReadOptions.DEFAULT.withFallbackRule(boardRule));
      Rule patternRule = requireNonNullElse(pattern.rule(), boardRule);
      checkDimensions(pattern, slice, status.toGeometry());
      // A 2-D pattern is one layer of a 3-D board, whatever its rule.
      if (!ignoreRule && (slice == null || pattern.geometry().isVolume())) {
        checkRule(patternRule, boardRule);
      }
      if (slice != null) {
        printer.printAck(
            sendPaste(
                context.getOrJoinBoard(),
                timing.applyTo(SliceCommands.createPaste(x, y, slice, pattern, mode))));
        return;
      }
      Cells cells =
          StateConversion.convertCells(pattern.cells(), patternRule, status.getCellRule());
      Paste paste =
          timing.applyTo(
              new Paste(x, y, cells.translateToOrigin(), mode)
                  .withRule(status.colours() == null ? null : status.getCellRule()));
      ServerMessage.Ack ack = sendPaste(context.getOrJoinBoard(), paste);
      if (patternRule.equals(boardRule)
          && boardRule.alternatesByGeneration()
          && !paste.hasTiming()) {
        warnOfOtherParity(pattern.generation(), ack.generation(), printer);
      }
      printer.printAck(ack);
    };
  }

  @Command(
      name = "load",
      description = "Replaces the board with a file's cells, rule, size and edges.")
  static CtlAction loadPattern(
      @Parameters(paramLabel = "FILE", description = INPUT_FILE_DESCRIPTION) Path file,
      @Mixin RuleOption ruleOption,
      @Mixin PatternFiles files)
      throws IOException {
    Rule rule = ruleOption.parseRule();
    Pattern filePattern =
        readPattern(files, file, ReadOptions.DEFAULT.withFallbackRule(rule).withTrees());
    Pattern pattern =
        rule == null
            ? filePattern
            : new Pattern(
                ruleOption.convertStates(filePattern),
                filePattern.geometry(),
                rule,
                filePattern.name(),
                filePattern.author(),
                filePattern.comments(),
                filePattern.generation());
    return (context, printer) ->
        printer.printAck(
            awaitResult(
                context.createBoardsApi().loadPattern(context.getAddress().board(), pattern)));
  }

  @Command(
      name = "save",
      description = "Writes the board to a file, or as RLE or RLE3 to standard output.")
  static CtlAction savePattern(
      @Parameters(
              paramLabel = "FILE",
              defaultValue = "-",
              description = "A .rle, .cells, .lif, .mc, .txt or .rle3, with or without .gz.")
          Path file,
      @Option(
              names = "--at",
              paramLabel = "MOMENT",
              description = "Save the board's state at this moment.")
          @Nullable Long moment,
      @Option(
              names = "--colours",
              description = "Keep the cells' owners, as the states A to I of a .rle or .mc.")
          boolean colours,
      @Mixin AreaOption areaOption,
      @Mixin SliceOption sliceOption) {
    Slice slice = sliceOption.parseSlice();
    Rect area = areaOption.parseArea();
    if (!PatternFiles.isStandardStream(file)) {
      // Rejects an unknown extension before the download starts.
      PatternFormat.of(file);
    }
    return (context, printer) -> {
      String board = context.getAddress().board();
      Pattern pattern =
          awaitResult(
              slice == null
                  ? context.createBoardsApi().downloadPattern(board, area, moment)
                  : context.createBoardsApi().downloadSlice(board, slice, area, moment));
      writePattern(
          colours ? CellRules.addColours(pattern) : pattern.withoutColours(), file, printer);
    };
  }

  /** An emulated B0 rule steps the same cells differently in even and odd generations. */
  private static void warnOfOtherParity(
      long fileGeneration, long boardGeneration, ResultPrinter printer) {
    if (fileGeneration % 2 != boardGeneration % 2) {
      printer
          .err()
          .printf(
              "The file's generation is %d and the board's is %d, so in this B0 rule the cells will evolve differently. To keep the parity, paste with --generation %d --period 2%n",
              fileGeneration, boardGeneration, fileGeneration % 2);
    }
  }

  private static void checkDimensions(Pattern pattern, @Nullable Slice slice, Geometry board) {
    if (pattern.geometry().isVolume() && !board.isVolume()) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "The pattern is 3-D, but the board is 2-D. \"load\" replaces the board");
    } else if (board.isVolume() && slice == null) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "The board is 3-D, so specify Z or --slice");
    }
  }

  private static ServerMessage.Ack sendPaste(BotLink board, Paste paste) {
    try {
      return board.send(paste);
    } catch (Refusal e) {
      if (paste.hasTiming() && e.code() == ErrorCode.DISCONNECTED) {
        throw new Refusal(
            e.code(),
            TextFormats.toSentence(e.getMessage())
                + " The paste may still be applied: see \"scheduled\"");
      }
      throw e;
    }
  }

  /** A History or Super rule is compatible with its base rule: live cells evolve alike in both. */
  private static void checkRule(Rule patternRule, Rule boardRule) {
    if (!StateConversion.removeMarkStates(patternRule)
        .equals(StateConversion.removeMarkStates(boardRule))) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "The pattern's rule is %s, but the board's is %s. Change the board's with \"configure --rule %s\", or paste with --ignore-rule"
              .formatted(patternRule, boardRule, patternRule));
    }
  }

  private static Pattern readPattern(PatternFiles files, Path file, ReadOptions options)
      throws IOException {
    try {
      return files.readPattern(file, options);
    } catch (IOException e) {
      throw new IOException(file + ": " + IoErrorMessages.formatReason(e), e);
    } catch (UnsupportedRuleException e) {
      throw new IOException(
          file
              + ": "
              + TextFormats.toSentence(String.valueOf(e.getMessage()))
              + " To use another rule, load with --rule, or paste with --ignore-rule",
          e);
    } catch (IllegalArgumentException | ResourceLimitException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private static PatternFormat selectTextFormat(Pattern pattern) {
    return pattern.geometry().isVolume() ? PatternFormat.RLE3 : PatternFormat.RLE;
  }

  private static void writePattern(Pattern pattern, Path file, ResultPrinter printer)
      throws IOException {
    if (!PatternFiles.isStandardStream(file)) {
      PatternFiles.savePattern(pattern, file, printer.err());
      long population = pattern.countCells();
      JsonObject fields = ResultPrinter.createJsonObject("file", file.toString());
      fields.addProperty("population", population);
      printer.printResult(
          fields, "Saved " + TextFormats.formatCount(population, "cell") + " to " + file + ".");
    } else if (printer.isJson()) {
      printer
          .out()
          .println(
              ResultPrinter.createJsonObject("rle", selectTextFormat(pattern).format(pattern)));
    } else {
      selectTextFormat(pattern).write(pattern, printer.out());
    }
  }
}
