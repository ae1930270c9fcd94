package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.Replica;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateNames;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.Command.Speed;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.NumberFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Subcommands that print the board's state. */
final class StatusSubcommands {
  /**
   * An unchanged frame is reprinted at this interval, because only a write detects a closed pipe.
   */
  private static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(3);

  private StatusSubcommands() {}

  @Command(name = "status", description = "Prints the board's generation, population and settings.")
  static CtlAction printStatus() {
    return (context, printer) -> {
      int otherPlayerCount = context.fetchOtherPlayers().count();
      Replica replica = context.getOrJoinBoard().await(StatusSubcommands::hasColourCounts);
      JsonObject fields = createFrameJson(replica);
      fields.addProperty("keepRunning", replica.metadata().keepRunning());
      fields.addProperty("players", otherPlayerCount);
      ResultPrinter.toJsonObject(replica.permissions()).asMap().forEach(fields::add);
      printer.printResult(fields, formatStatus(replica, otherPlayerCount));
    };
  }

  @Command(
      name = "watch",
      description = "Prints a line of JSON for each frame, until it is stopped.")
  static CtlAction watchFrames(
      @Option(
              names = "--frames",
              paramLabel = "N",
              description = "Exit after N frames; the first is the current state.")
          @Nullable Long frameLimit,
      @Option(
              names = "--colours",
              description = "Give the area's cells their owners, as states A to I.")
          boolean colours,
      @Mixin AreaOption areaOption,
      @Mixin SliceOption sliceOption) {
    long maxFrameCount = requireNonNullElse(frameLimit, Long.MAX_VALUE);
    if (maxFrameCount < 1) {
      throw new IllegalArgumentException("--frames must be 1 or more, but was " + maxFrameCount);
    }
    Slice slice = sliceOption.parseSlice();
    Rect area =
        slice == null
            ? areaOption.parseArea()
            : requireNonNullElse(areaOption.parseArea(), Geometry.UNBOUNDED.getExtent());
    return (context, printer) -> {
      BotLink board = context.getOrJoinBoard();
      if (area != null) {
        var _ = slice == null ? board.look(area) : board.look(area, slice);
      }
      for (long printedCount = 0;
          printedCount < maxFrameCount && !printer.out().checkError();
          printedCount++) {
        Replica replica =
            frameLimit != null
                ? board.nextFrame()
                : board.nextFrame(HEARTBEAT_INTERVAL).orElseGet(board::replica);
        JsonObject line = createFrameJson(replica);
        if (area != null) {
          line.addProperty("rle", formatArea(replica, area, colours));
        }
        printer.out().println(line);
      }
    };
  }

  /** States have a meaning only in their rule, so multi-state RLE names it. */
  private static String formatArea(Replica replica, Rect area, boolean colours) {
    ServerMessage.Status status = requireNonNull(replica.status());
    Cells cells =
        colours
            ? replica.cells(area)
            : CellRules.removeColours(replica.cells(area), status.getCellRule());
    Rule rule = colours ? status.getCellRule() : status.rule();
    // A status arrives just before the frame that has the cells of its rule.
    boolean namesRule = rule.getStateCount() > 2 && cells.getMaxState() < rule.getStateCount();
    return Rle.format(
        new Pattern(cells, Geometry.UNBOUNDED, namesRule ? rule : null, "", "", List.of()));
  }

  private static JsonObject createFrameJson(Replica replica) {
    JsonObject fields = ResultPrinter.createJsonObject("board", replica.metadata().board());
    fields.addProperty("generation", replica.generation());
    fields.addProperty("population", replica.population());
    fields.addProperty("moment", replica.moment());
    ResultPrinter.toJsonObject(requireNonNull(replica.status())).asMap().forEach(fields::add);
    // Up to 512 colours would be most of each line.
    fields.remove("legend");
    if (replica.colourCounts() != null && replica.isConnected()) {
      fields.addProperty("colour", requireNonNull(replica.localPlayer()).colour());
      fields.add("colourCounts", ResultPrinter.toJsonObject(replica.colourCounts()).get("counts"));
    }
    return fields;
  }

  private static String formatStatus(Replica replica, int otherPlayerCount) {
    ServerMessage.Status status = requireNonNull(replica.status());
    return Stream.of(
            "Board       "
                + replica.metadata().board()
                + ": "
                + status.toGeometry()
                + ", "
                + status.rule(),
            "Generation  " + NumberFormats.formatGrouped(replica.generation()),
            "Population  " + NumberFormats.formatGrouped(replica.population()),
            formatColours(replica),
            "Clock       "
                + formatRunState(status)
                + ", set to "
                + formatSpeed(status.toSpeed())
                + (replica.metadata().keepRunning() ? ", keeps running without players" : ""),
            formatAlgorithm(status),
            "Lock        " + replica.permissions().policy().lock().getWireName(),
            "Players     " + NumberFormats.formatGrouped(otherPlayerCount),
            "Your role   " + replica.permissions().role().getWireName(),
            status.stoppedBecause(),
            status.pausedBecause())
        .filter(Objects::nonNull)
        .collect(Collectors.joining(System.lineSeparator()));
  }

  private static boolean hasColourCounts(Replica replica) {
    return replica.isConnected()
        && (requireNonNull(replica.status()).colours() == null || replica.colourCounts() != null);
  }

  /** Returns null for a board without colours. */
  private static @Nullable String formatColours(Replica replica) {
    if (replica.colourCounts() == null) {
      return null;
    }
    StringJoiner text = new StringJoiner(", ").setEmptyValue("no cells");
    List<Long> counts = replica.colourCounts().counts();
    for (int colour = 0; colour < counts.size(); colour++) {
      if (counts.get(colour) > 0) {
        text.add(
            StateNames.getColourName(colour)
                + " "
                + NumberFormats.formatGrouped(counts.get(colour)));
      }
    }
    return "Colours     "
        + text
        + "; yours is "
        + StateNames.getColourName(requireNonNull(replica.localPlayer()).colour());
  }

  private static String formatRunState(ServerMessage.Status status) {
    if (status.target() != null) {
      return "stepping to generation " + NumberFormats.formatGrouped(status.target());
    }
    return status.running() ? "running" : "stopped";
  }

  private static String formatSpeed(Speed speed) {
    if (speed.step() != null) {
      return "2^" + speed.step() + " per frame" + (speed.isAccelerating() ? ", accelerating" : "");
    }
    Rate rate = speed.getRate();
    return rate.isMax() ? "max" : NumberFormats.formatDecimal(rate.perSecond()) + " per second";
  }

  /** Returns null for a server that reports no algorithm. */
  private static @Nullable String formatAlgorithm(ServerMessage.Status status) {
    if (status.algorithm() == null || status.activeAlgorithm() == null) {
      return null;
    }
    return ("Algorithm   " + status.activeAlgorithm().name().toLowerCase(Locale.ROOT))
        + (", set to " + status.algorithm().name().toLowerCase(Locale.ROOT));
  }
}
