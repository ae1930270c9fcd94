package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.server.auth.PlayerIdentity;
import org.junit.jupiter.api.Test;

class PlayerColoursTest {
  private static final String DEVICE = "0123456789abcdef0123456789abcdef--";

  private final BoardFixture fixture = new BoardFixture();

  @Test
  void connectedPlayersDifferWhileColoursAreFree() {
    IntStream.range(0, 5).forEach(i -> visit(null, "Absent " + i));

    assertThat(IntStream.range(0, Player.COLOUR_COUNT).map(_ -> connect(null, "Ada").getColour()))
        .doesNotHaveDuplicates();
  }

  @Test
  void newcomersAvoidColoursOfAbsentPlayers() {
    assertThat(IntStream.range(0, Player.COLOUR_COUNT).map(i -> visit(null, "Player " + i)))
        .doesNotHaveDuplicates();
  }

  @Test
  void newcomerTakesColourOfLongestAbsentPlayer() {
    int[] colours =
        IntStream.range(0, Player.COLOUR_COUNT).map(i -> visit(null, "Player " + i)).toArray();
    visit(null, "Player 0");

    assertThat(visit(null, "Newcomer")).isEqualTo(colours[1]);
  }

  @Test
  void tokenKeepsColourAfterCrashUnderAnotherName() {
    visit("first-token-000000", "Ada");
    int colour = visit("second-token-00000", "Ada");

    restartServer();

    assertThat(visit("second-token-00000", "Ben")).isEqualTo(colour).isNotZero();
  }

  @Test
  void deviceAndNameKeepColourAfterCrash() {
    visit(DEVICE + "1", "Ben");
    int colour = visit(DEVICE + "2", "Ada");

    restartServer();

    assertThat(visit(DEVICE + "3", "Ada")).isEqualTo(colour).isNotZero();
  }

  @Test
  void nameWithoutTokenKeepsColourAfterCrash() {
    visit(null, "Ben");
    int colour = visit(null, "Ada");

    restartServer();

    assertThat(visit(null, "Ada")).isEqualTo(colour).isNotZero();
  }

  @Test
  void secondWindowDoesNotChangeColourOfFirst() {
    PlayerColours.Connection first = connect(DEVICE + "1", "Ada");
    assertThat(visit(DEVICE + "2", "Ada")).isNotEqualTo(first.getColour());
    first.close();

    assertThat(visit(DEVICE + "3", "Ada")).isEqualTo(first.getColour());
  }

  @Test
  void httpRequestHasColourOfConnectionWithSameName() {
    connect(null, "Ben");
    int colour = connect(null, "Ada").getColour();

    assertThat(getColours().assignColour(identify(null, "Ada"), Role.EDITOR)).isEqualTo(colour);
  }

  @Test
  void fixedColourReachesEveryConnectionOfDevice() {
    PlayerIdentity identity = identify(DEVICE + "1", "Ada");
    AtomicInteger changeCount = new AtomicInteger();
    PlayerColours.Connection connection =
        getColours().connectPlayer(identity, Role.EDITOR, changeCount::incrementAndGet);

    getColours().setFixedColours(Map.of(identity.subjectId(), 5));

    assertThat(connection.getColour()).isEqualTo(5);
    assertThat(changeCount).hasValue(1);
    assertThat(visit(DEVICE + "2", "Ben")).isEqualTo(5);
    restartServer();
    assertThat(visit(DEVICE + "3", "Ada")).isEqualTo(5);
  }

  @Test
  void newTokensOfOneNameStoreBoundedRows() {
    IntStream.range(0, 100).forEach(i -> visit(DEVICE + i, "Script"));

    assertThat(countStoredRows()).isEqualTo(ColourHistory.MAX_ENTRIES_PER_NAME);
  }

  @Test
  void viewersDoNotEvictEditor() {
    visit(null, "Ben");
    int colour = visit(null, "Ada");
    PlayerColours colours = getColours();

    for (int i = 0; i < ColourHistory.MAX_ENTRIES + 10; i++) {
      colours.connectPlayer(identify(null, "Viewer " + i), Role.VIEWER, () -> {}).close();
    }

    assertThat(countStoredRows()).isEqualTo(ColourHistory.MAX_ENTRIES);
    assertThat(colours.listEntries())
        .anyMatch(entry -> entry.name().equals("Ada") && entry.colour() == colour);
  }

  @Test
  void copyOfBoardKeepsPlayersColours() {
    visit(null, "Ben");
    int colour = visit(null, "Ada");

    fixture.server.await(
        fixture.server.registry.copyBoard(fixture.openMainBoard(), null, "copy", "Ada", 0));

    assertThat(
            fixture.openBoard("copy").getColours().assignColour(identify(null, "Ada"), Role.EDITOR))
        .isEqualTo(colour);
  }

  /** Connects and disconnects, and returns the colour. */
  private int visit(String token, String name) {
    PlayerColours.Connection connection = connect(token, name);
    connection.close();
    return connection.getColour();
  }

  private PlayerColours.Connection connect(String token, String name) {
    return getColours().connectPlayer(identify(token, name), Role.EDITOR, () -> {});
  }

  private PlayerIdentity identify(String token, String name) {
    return fixture.server.authService.identifyPlayer(token, name);
  }

  private PlayerColours getColours() {
    return fixture.openMainBoard().getColours();
  }

  private void restartServer() {
    fixture.runForSeconds(0.1);
    fixture.server.crashAndRestart();
  }

  private long countStoredRows() {
    fixture.runForSeconds(0.1);
    return fixture.server.executeSql("SELECT count(*) FROM player_colours");
  }
}
