package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lifeboard.client.link.BotLink;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import org.junit.jupiter.api.Test;

class CtlMatchTest extends CtlTestBase {
  @Test
  void playsRoundFromLobbyToLeaderboard() {
    runSuccessfully("match", "new", "--generations", "12", "--rate", "100");
    runSuccessfully("match", "join", "--team", "green", "--name", "Ada");
    try (BotLink opponent = BotLink.join(hostLink, "Ben")) {
      opponent.send(new MatchCommand.JoinMatch(5, true));
      opponent.send(new MatchCommand.Ready(true));
      runSuccessfully("match", "ready");

      JsonObject result = runSuccessfully("match", "status", "--wait");
      assertThat(result.get("winners")).hasToString("[2,5]");
      assertThat(result.getAsJsonObject("score").get("generation").getAsInt()).isEqualTo(12);
    }
    assertThat(runCtl(hostLink, "match").out()).contains("Green", "Ada", "Ben (bot)");
    runSuccessfully("match", "rematch");
    runSuccessfully("match", "end");

    assertThat(runSuccessfully("match", "leaderboard").getAsJsonArray("leaderboard")).hasSize(2);
  }

  @Test
  void callsOfOneDeviceShareOneSeatAndBank() throws IOException {
    runSuccessfully("match", "new", "--rate", "1", "--bank", "5", "--refill", "0");
    runSuccessfully("match", "join", "--team", "0");
    runSuccessfully("match", "join", "--name", "Second");
    try (BotLink opponent = BotLink.join(hostLink, "Ben")) {
      opponent.send(new MatchCommand.JoinMatch(1, null));
      runSuccessfully("match", "start");
      MatchStatus status =
          opponent
              .await(replica ->
                  replica.match() != null && replica.match().status().phase() == MatchPhase.PLAYING)
              .match()
              .status();
      Rect home = status.findTeam(0).orElseThrow().home();
      String x = Integer.toString(home.x());
      String y = Integer.toString(home.y());
      Path block = Files.writeString(directory.resolve("block.rle"), "2o$2o!");
      runSuccessfully("paste", block.toString(), x, y);

      assertThat(status.seats()).hasSize(2);
      assertFailed(
          runCtl(hostLink, "paste", block.toString(), Integer.toString(home.x() - 5), y, "--json"),
          1,
          "over_allowance");
      assertFailed(runCtl(hostLink, "load", block.toString(), "--json"), 1, "locked");
      assertThat(
              runSuccessfully("match", "status")
                  .getAsJsonObject("bank")
                  .get("balance")
                  .getAsDouble())
          .isEqualTo(1);
    }
  }

  @Test
  void leavingFreesSeat() {
    runSuccessfully("match", "new", "arena");
    assertThat(runSuccessfully("match", "join").getAsJsonArray("seats")).hasSize(1);
    runSuccessfully("match", "leave");

    assertThat(runSuccessfully("match", "status").has("bank")).isFalse();
  }

  @Test
  void statusFailsWithoutMatch() {
    assertFailed(runCtl(hostLink, "match", "status", "--json"), 1, "invalid_value");
  }

  @Test
  void invalidSettingOrTeamIsUsageError() {
    assertThat(runCtl(hostLink, "match", "new", "--reach", "0").exitCode()).isEqualTo(2);
    assertThat(runCtl(hostLink, "match", "join", "--team", "8").exitCode()).isEqualTo(2);
  }
}
