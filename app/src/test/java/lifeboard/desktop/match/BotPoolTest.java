package lifeboard.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.client.bot.BotStrength;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchStatus;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotPoolTest extends MatchTestBase {
  private BotPool pool;

  @BeforeEach
  void addBot() {
    openLobby(LONG_ROUND);
    pool = new BotPool(viewModel, notifier, swingQueue::add);
    pool.addBot(BotStrength.STRONG, () -> {});
    runUntil(() -> listBotSeats().stream().anyMatch(MatchStatus.Seat::ready));
  }

  @AfterEach
  void closePool() {
    pool.close();
  }

  @Test
  void eachBotHasItsOwnNameAndTeam() {
    pool.addBot(BotStrength.STRONG, () -> {});
    runUntil(() -> listBotSeats().size() == 2);

    assertThat(listBotSeats())
        .extracting(MatchStatus.Seat::name)
        .containsExactly("Strong bot 1", "Strong bot 2");
    assertThat(MatchText.countTeams(getMatch().status())).isEqualTo(3);
  }

  @Test
  void botThatAnotherWindowRemovesDisconnects() {
    runUntil(() -> viewModel.getReplica().players().count() == 3);

    sendAndWait(new MatchCommand.LeaveMatch(listBotSeats().getFirst().id()));

    runUntil(() -> viewModel.getReplica().players().count() == 2);
    assertThat(listBotSeats()).isEmpty();
  }

  @Test
  void nextPoolResumesTheSameSeat() {
    long seatId = listBotSeats().getFirst().id();
    pool.close();
    runUntil(() -> !listBotSeats().getFirst().connected());

    pool = new BotPool(viewModel, notifier, swingQueue::add);

    runUntil(() -> listBotSeats().getFirst().connected());
    assertThat(listBotSeats()).extracting(MatchStatus.Seat::id).containsExactly(seatId);
  }

  private List<MatchStatus.Seat> listBotSeats() {
    return getMatch().status().seats().stream().filter(MatchStatus.Seat::bot).toList();
  }
}
