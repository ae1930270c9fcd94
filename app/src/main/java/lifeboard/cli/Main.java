package lifeboard.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lifeboard.cli.args.BoardSizeParser;
import lifeboard.cli.args.DefaultKeyResolver;
import lifeboard.cli.args.KeyRedactor;
import lifeboard.cli.ctl.CtlCommand;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.Trust;
import lifeboard.desktop.start.WindowLauncher;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.local.PlatformDirectories;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program's entry point. Without a subcommand, it opens the desktop window. */
@Command(
    name = "lifeboard",
    description = "Conway's Game of Life, on one board that many people edit while it runs.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.VersionProvider.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lifeboard                        Choose a board, or play on this computer.",
      "  lifeboard LINK --name Ada        Join a board by its invite link.",
      "  lifeboard gun.rle                Open a pattern file.",
      "  lifeboard server                 Serve boards.",
      "  lifeboard backup backup.db       Back up all boards.",
      "  lifeboard ctl localhost next 10  Step a server's main board.",
      "  lifeboard run -g 1000 gun.rle    Step a file, without a server.",
      "  lifeboard ctl --help             Show a command's help."
    })
public final class Main implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "ADDRESS|FILE",
      description =
          "The board to join, as an invite link or HOST[:PORT][/BOARD], or a pattern file to open. If the address has no key, LIFEBOARD_KEY is used.")
  private @Nullable String target;

  @Option(names = "--name", paramLabel = "NAME", description = "Your player name.")
  private @Nullable String playerName;

  @Option(names = "--size", paramLabel = "N|WxH", description = "Play on a new board of this size.")
  private @Nullable String size;

  @Option(
      names = "--trust",
      paramLabel = "PEM",
      scope = ScopeType.INHERIT,
      defaultValue = "${env:LIFEBOARD_TRUST}",
      description =
          "Trust only this server certificate, or certificates signed by it (LIFEBOARD_TRUST).")
  private @Nullable Path trustedCertificate;

  /** The task that opens the file argument, or null if there is none. */
  private volatile @Nullable BackgroundTask openFileTask;

  public static void main(String[] arguments) {
    FatalErrorLogProvider.selectAsProvider();
    String[] args = KeyRedactor.restoreHiddenArguments(arguments, System.getenv());
    EngineWarmUp.startWarmUp(args);
    System.exit(StandardOutput.executeChecked(createCommandLine(args), args));
  }

  /**
   * Builds the command tree. Reading annotations is slow, so if {@code args} selects a subcommand
   * the others are omitted.
   */
  static CommandLine createCommandLine(String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("server", ServerCommand::new);
    commands.put("links", LinksCommand::new);
    commands.put("backup", BackupCommand::new);
    commands.put("restore", RestoreCommand::new);
    commands.put("ctl", CtlCommand::createCommandLine);
    commands.put("bot", BotCommand::new);
    commands.put("edit", EditCommand::new);
    commands.put("run", RunCommand::new);
    commands.put("completion", CompletionCommand::new);
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0]));
    }
    Main main = new Main();
    CommandLine commandLine = new CommandLine(main);
    commands.values().forEach(command -> commandLine.addSubcommand(command.get()));
    return commandLine
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionStrategy(main::executeParsed)
        .setParameterExceptionHandler(Main::handleUsageError)
        .setExecutionExceptionHandler(Main::handleExecutionError);
  }

  /** Returns the version from the jar's manifest, or empty when running from class files. */
  static Optional<String> findVersion() {
    return Optional.ofNullable(Main.class.getPackage().getImplementationVersion());
  }

  @Override
  public Integer call() throws IOException {
    Consumer<WindowLauncher> startupAction;
    try {
      playerName = playerName == null ? null : Player.validateName(playerName);
      startupAction = selectStartupAction();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage());
    }
    new WindowLauncher(
            new SettingsStore(PlatformDirectories.getSettingsDirectory()),
            PlatformDirectories.getDataDirectory(),
            playerName)
        .runUntilClosed(startupAction);
    Optional<String> failure =
        Optional.ofNullable(openFileTask).flatMap(BackgroundTask::getFailureMessage);
    if (failure.isPresent()) {
      throw new IOException(failure.get());
    }
    return 0;
  }

  private int executeParsed(CommandLine.ParseResult parsed) {
    Integer helpExitCode = CommandLine.executeHelpRequest(parsed);
    if (helpExitCode != null) {
      return helpExitCode;
    }
    try {
      if (trustedCertificate != null) {
        Trust.only(trustedCertificate);
      }
    } catch (IOException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage());
    }
    return parsed.hasSubcommand()
            && parsed.subcommand().commandSpec().userObject() instanceof CtlCommand ctl
        ? ctl.execute(parsed)
        : new CommandLine.RunLast().execute(parsed);
  }

  private Consumer<WindowLauncher> selectStartupAction() {
    if (size != null && target != null) {
      throw new IllegalArgumentException(
          "--size creates a new board, and cannot be combined with " + target);
    } else if (size != null) {
      Geometry geometry = BoardSizeParser.parse(size, Edges.DEAD);
      return launcher -> launcher.openLocalBoard(geometry);
    } else if (target != null && isFileArgument(target)) {
      Path file = Path.of(target);
      if (!Files.exists(file)) {
        throw new IllegalArgumentException("No such file: " + target);
      }
      return launcher -> openFileTask = launcher.openFile(file);
    } else if (target != null) {
      BoardAddress address = DefaultKeyResolver.addDefaultKey(BoardAddress.parse(target));
      return launcher -> launcher.joinBoard(address);
    }
    return WindowLauncher::showStartDialog;
  }

  /**
   * Returns whether {@code target} is or looks like a file, so that a mistyped file name is not
   * treated as a host name.
   */
  private static boolean isFileArgument(String target) {
    File file = new File(target);
    return file.isFile()
        || file.isAbsolute()
        || target.startsWith(".")
        || PatternFormat.forFileName(target).isPresent();
  }

  /** Prints a usage error with suggestions, but without the full help text. */
  private static int handleUsageError(ParameterException usageError, String[] args) {
    PrintWriter err = usageError.getCommandLine().getErr();
    err.println(KeyRedactor.redactKeys(String.valueOf(usageError.getMessage()), List.of(args)));
    UnmatchedArgumentException.printSuggestions(usageError, err);
    err.println("See " + usageError.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return CommandLine.ExitCode.USAGE;
  }

  /**
   * Prints the message of an {@link IOException}. Any other exception is a bug, and is rethrown for
   * its stack trace.
   */
  private static int handleExecutionError(
      Exception failure, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
    if (!(failure instanceof IOException)) {
      throw failure;
    }
    command
        .getErr()
        .println(
            KeyRedactor.redactKeys(String.valueOf(failure.getMessage()), parsed.originalArgs()));
    return 1;
  }

  static final class VersionProvider implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Lifeboard " + findVersion().orElse("(not packaged)")};
    }
  }
}
