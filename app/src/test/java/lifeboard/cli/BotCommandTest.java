package lifeboard.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.Replica;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotCommandTest extends CtlTestBase {
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Process.destroy runs no shutdown hook")
  void holdsSeatUntilTerminated() throws IOException {
    try (BotLink host = BotLink.join(hostLink, "Host");
        ChildProcess bot =
            new ChildProcess(
                directory,
                Map.of(),
                "bot",
                hostLink,
                "--strength",
                "strong",
                "--team",
                "4",
                "--name",
                "Rival")) {
      host.send(new MatchCommand.NewMatch(MatchMode.ARENA));
      MatchStatus.Seat seat =
          listSeats(host.await(replica -> replica.match() != null && !listSeats(replica).isEmpty()))
              .getFirst();
      assertThat(seat).isEqualTo(new MatchStatus.Seat(seat.id(), "Rival", 4, true, false, true));

      bot.process.toHandle().destroy();
      bot.waitForExit();
      assertThat(
              listSeats(
                  host.await(replica ->
                      listSeats(replica).stream().noneMatch(MatchStatus.Seat::connected))))
          .isEmpty();
    }
  }

  @Test
  void exitsWithErrorIfKeyIsViewers() {
    String viewerLink = runSuccessfully("invite", "viewer").get("link").getAsString();
    try (BotLink host = BotLink.join(hostLink, "Host")) {
      host.send(new MatchCommand.NewMatch(MatchMode.ROUND));
    }

    assertThat(
            executeBot(
                server
                    .getAddress()
                    .withKey(BoardAddress.parse(viewerLink).key())
                    .toStringWithKey()))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--team=8", "--strength=perfect", "--name="})
  void rejectsInvalidOption(String option) {
    assertThat(executeBot(hostLink, option)).isEqualTo(2);
  }

  private static int executeBot(String... arguments) {
    String[] args = Stream.concat(Stream.of("bot"), Stream.of(arguments)).toArray(String[]::new);
    return Main.createCommandLine(args).execute(args);
  }

  private static List<MatchStatus.Seat> listSeats(Replica replica) {
    return requireNonNull(replica.match()).status().seats();
  }
}
