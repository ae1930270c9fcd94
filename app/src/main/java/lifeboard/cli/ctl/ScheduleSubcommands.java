package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import lifeboard.protocol.Command.Cancel;
import lifeboard.protocol.Command.Release;
import lifeboard.protocol.ServerMessage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Subcommands for the pastes that wait for their generation, or are held. */
final class ScheduleSubcommands {
  private ScheduleSubcommands() {}

  @Command(name = "scheduled", description = "Lists the scheduled and held pastes.")
  static CtlAction listScheduledEdits() {
    return (context, printer) -> {
      var scheduled =
          new ServerMessage.Scheduled(context.getOrJoinBoard().replica().scheduledEdits());
      printer.printTable(
          scheduled,
          "ID GENERATION AREA MODE PLAYER NAME",
          scheduled.edits(),
          edit ->
              List.of(
                  edit.id(),
                  requireNonNullElse(edit.generation(), "held"),
                  AreaOption.formatArea(edit.area())
                      + (edit.slice() == null ? "" : "," + SliceOption.formatSlice(edit.slice())),
                  edit.mode().getWireName(),
                  edit.player(),
                  edit.name()));
    };
  }

  @Command(name = "cancel", description = "Cancels a scheduled or held paste.")
  static CtlAction cancelScheduledEdit(
      @Parameters(paramLabel = "ID", description = "The paste's id, from \"scheduled\".") long id) {
    return CtlAction.ofCommand(new Cancel(id));
  }

  @Command(name = "release", description = "Applies all held pastes in one generation.")
  static CtlAction releaseHeldEdits() {
    return CtlAction.ofCommand(new Release());
  }
}
