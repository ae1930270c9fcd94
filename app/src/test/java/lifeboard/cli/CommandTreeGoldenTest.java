package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Pins the subcommands, options and enum choices that users' scripts depend on. */
class CommandTreeGoldenTest {
  private static final String EXPECTED_TREE =
      """
      lifeboard ARG --name --size --trust
      lifeboard server --behind-proxy --container --data --guests=none|viewer|editor --listen --max-connections --max-disk --max-per-address --port --public-url --published --tls-cert --tls-key
      lifeboard links --data
      lifeboard backup ARG --data
      lifeboard restore ARG --data
      lifeboard ctl ARG --json --name --session
      lifeboard ctl status
      lifeboard ctl watch --area --colours --frames --slice
      lifeboard ctl go
      lifeboard ctl keep ARG=on|off
      lifeboard ctl next ARG
      lifeboard ctl reset
      lifeboard ctl speed ARG --accelerate --step
      lifeboard ctl algorithm ARG=auto|tiled|hashlife
      lifeboard ctl stop
      lifeboard ctl clear
      lifeboard ctl colours ARG=on|off
      lifeboard ctl configure --crop --edges --rule --shift-x --shift-y --size
      lifeboard ctl random --area --cube --density --seed --slice
      lifeboard ctl set ARG ARG ARG --slice
      lifeboard ctl toggle ARG ARG ARG --slice --state
      lifeboard ctl slice ARG --area --at
      lifeboard ctl load ARG --pick --rule
      lifeboard ctl paste ARG ARG ARG ARG --generation --hold --ignore-rule --mode=add|erase|xor|replace --period --pick --slice
      lifeboard ctl save ARG --area --at --colours --slice
      lifeboard ctl edits --from --to
      lifeboard ctl redo
      lifeboard ctl revert ARG --edit --from --preview
      lifeboard ctl undo
      lifeboard ctl cancel ARG
      lifeboard ctl release
      lifeboard ctl scheduled
      lifeboard ctl appoint ARG ARG=viewer|editor|host
      lifeboard ctl govern --allowance --guests=none|viewer|editor --lock=none|clock|board --own-boards=on|off
      lifeboard ctl lock ARG=none|clock|board
      lifeboard ctl players --absent
      lifeboard ctl remove ARG
      lifeboard ctl say ARG
      lifeboard ctl unlock
      lifeboard ctl invite ARG=viewer|editor|host --all-boards --label
      lifeboard ctl invites
      lifeboard ctl revoke ARG
      lifeboard ctl match
      lifeboard ctl match end
      lifeboard ctl match join --bot --team
      lifeboard ctl match leaderboard
      lifeboard ctl match leave --seat
      lifeboard ctl match new ARG=round|arena --bank --capacity --generations --rate --reach --refill --space
      lifeboard ctl match ready ARG=on|off
      lifeboard ctl match rematch
      lifeboard ctl match start
      lifeboard ctl match status --wait
      lifeboard ctl boards
      lifeboard ctl boards copy ARG ARG --at
      lifeboard ctl boards create ARG --edges --rule --size
      lifeboard ctl boards delete ARG --purge
      lifeboard ctl boards deleted
      lifeboard ctl boards list
      lifeboard ctl boards purge ARG --id
      lifeboard ctl boards recover ARG --id --to
      lifeboard ctl boards rename ARG ARG
      lifeboard ctl groups
      lifeboard ctl groups create ARG --prefix
      lifeboard ctl groups delete
      lifeboard ctl groups hide
      lifeboard ctl groups list
      lifeboard ctl groups show ARG
      lifeboard ctl groups stop
      lifeboard bot ARG --name --seed --strength=weak|strong --team
      lifeboard edit ARG
      lifeboard run ARG --algorithm=auto|tiled|hashlife --density --edges --identify --json --output-dir --pick --rule --seed --shift-x --shift-y --size --soup --threads -g/--generations -o/--output
      lifeboard completion
      """;

  @Test
  void matchesExpectedTree() {
    assertThat(describeTree(Main.createCommandLine()))
        .containsExactlyInAnyOrderElementsOf(EXPECTED_TREE.lines().toList());
  }

  /**
   * Returns a line for each command, with its own positional parameters and then its sorted
   * options.
   */
  private static List<String> describeTree(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    Stream<String> parameters =
        spec.positionalParameters().stream()
            .filter(parameter -> !parameter.inherited())
            .map(parameter -> "ARG" + formatChoices(parameter));
    Stream<String> options =
        spec.options().stream()
            .filter(option -> !option.inherited() && !option.usageHelp() && !option.versionHelp())
            .map(CommandTreeGoldenTest::formatOption)
            .sorted();
    List<String> lines = new ArrayList<>();
    lines.add(
        Stream.concat(Stream.of(spec.qualifiedName()), Stream.concat(parameters, options))
            .collect(Collectors.joining(" ")));
    command.getSubcommands().values().forEach(subcommand -> lines.addAll(describeTree(subcommand)));
    return lines;
  }

  private static String formatOption(OptionSpec option) {
    return String.join("/", option.names()) + formatChoices(option);
  }

  /** Picocli accepts the names of an enum's constants, in any case. */
  private static String formatChoices(ArgSpec argument) {
    return argument.type().isEnum()
        ? Stream.of(argument.type().getEnumConstants())
            .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining("|", "=", ""))
        : "";
  }
}
