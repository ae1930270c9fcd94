package lifeboard.cli.ctl;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import lifeboard.cli.args.DefaultKeyResolver;
import lifeboard.cli.args.KeyRedactor;
import lifeboard.client.link.BoardAddress;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** Parses the address, executes one subcommand, and maps its outcome to an exit code. */
@Command(
    name = "ctl",
    description = "Controls a board on a running server.",
    scope = ScopeType.INHERIT,
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "Commands:%n",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Success.",
      "1:The server rejected the request, or a file could not be read or written.",
      "2:Invalid arguments. Nothing was sent.",
      "3:The server is unreachable, or the connection was lost."
    },
    footer = {
      "  lifeboard ctl localhost status",
      "  lifeboard ctl localhost/lab paste gun.rle -20 5",
      "  LIFEBOARD_KEY=... lifeboard ctl https://life.example watch --frames 10"
    })
public final class CtlCommand {
  private static final int EXIT_REJECTED = 1;
  private static final int EXIT_UNREACHABLE = 3;

  // Optional only so that "ctl paste --help" works without an address.
  @Parameters(
      paramLabel = "ADDRESS",
      arity = "0..1",
      hideParamSyntax = true,
      description =
          "An invite link, or HOST[:PORT][/BOARD]. If it has no key, LIFEBOARD_KEY is used.")
  private String address = "";

  @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one line of JSON.")
  private boolean json;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "The player name (default: Script).")
  private String playerName = "Script";

  @Option(
      names = "--session",
      paramLabel = "ID",
      scope = ScopeType.INHERIT,
      description = "Be the same player as earlier calls with this ID, for undo and redo.")
  private @Nullable String sessionId;

  private CtlCommand() {}

  /** Returns this command with all its subcommands. */
  public static CommandLine createCommandLine() {
    CommandLine ctl = new CommandLine(new CtlCommand());
    for (Class<?> subcommandClass :
        List.of(
            StatusSubcommands.class,
            SimulationSubcommands.class,
            CellSubcommands.class,
            SliceSubcommands.class,
            FileSubcommands.class,
            HistorySubcommands.class,
            ScheduleSubcommands.class,
            PlayerSubcommands.class,
            InviteSubcommands.class)) {
      // Help lists subcommands in insertion order, and picocli sorts the methods by their Java
      // names.
      CommandLine.getCommandMethods(subcommandClass, null).stream()
          .sorted(Comparator.comparing(method -> method.getAnnotation(Command.class).name()))
          .forEach(ctl::addSubcommand);
    }
    return ctl.addSubcommand(new MatchSubcommands())
        .addSubcommand(new BoardSubcommands())
        .addSubcommand(new GroupSubcommands());
  }

  /**
   * Executes the subcommand in {@code parsed}, the top-level parse result, and returns the exit
   * code.
   */
  public int execute(ParseResult parsed) {
    List<CommandLine> commands = parsed.asCommandLineList();
    CommandLine subcommand = commands.getLast();
    ResultPrinter printer = new ResultPrinter(json, subcommand.getOut(), subcommand.getErr());
    try (CtlContext context = new CtlContext(resolveAddress(), playerName, sessionId)) {
      createAction(parsed, subcommand).execute(context, printer);
      return 0;
    } catch (IllegalArgumentException e) {
      throw new ParameterException(subcommand, e.getMessage(), e);
    } catch (IOException e) {
      printer.printError(
          "file", KeyRedactor.redactKeys(String.valueOf(e.getMessage()), parsed.originalArgs()));
      return EXIT_REJECTED;
    } catch (Refusal e) {
      printer.printError(e.code().getWireName(), e.getMessage());
      return e.code() == ErrorCode.DISCONNECTED ? EXIT_UNREACHABLE : EXIT_REJECTED;
    }
  }

  private static CtlAction createAction(ParseResult parsed, CommandLine subcommand)
      throws IOException {
    try {
      new CommandLine.RunLast().execute(parsed);
      return subcommand.getExecutionResult();
    } catch (CommandLine.ExecutionException e) {
      switch (e.getCause()) {
        case IOException ioError -> throw ioError;
        case IllegalArgumentException usageError -> throw usageError;
        case null, default -> throw e;
      }
    }
  }

  private BoardAddress resolveAddress() {
    if (address.isEmpty()) {
      throw new IllegalArgumentException(
          "Specify an ADDRESS, such as localhost, before the command");
    }
    return DefaultKeyResolver.addDefaultKey(BoardAddress.parse(address));
  }
}
