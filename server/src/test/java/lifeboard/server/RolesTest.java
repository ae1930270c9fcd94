package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests every command and every route, with each role and with no key. */
class RolesTest extends SharedServerTestBase {
  /** In ascending order. The viewer, editor and host have invites for one board. */
  enum AccessLevel {
    ANONYMOUS,
    VIEWER,
    EDITOR,
    HOST,
    SERVER_HOST
  }

  private static final Rect AREA = new Rect(0, 0, 5, 5);

  private static final Map<AccessLevel, List<Command>> COMMANDS_BY_MIN_LEVEL =
      Map.of(
          AccessLevel.VIEWER, List.of(new Command.Locate(), new Command.History(null, null)),
          AccessLevel.EDITOR,
              List.of(
                  new Command.Toggle(1, 1),
                  new Command.Paste(Cells.of(2, 2), Command.Paste.Mode.ADD),
                  Command.Alter.of(AREA, Command.Alter.Op.INVERT),
                  new Command.Undo(),
                  new Command.Redo(),
                  new Command.Go(),
                  new Command.Stop(),
                  new Command.Next(1L),
                  new Command.Speed(Rate.DEFAULT),
                  new Command.Reset(),
                  new Command.Say("hi"),
                  new Command.Note(1, 1, "hi")),
          AccessLevel.HOST,
              List.of(
                  Command.Alter.of(AREA, Command.Alter.Op.CLEAR_OUTSIDE),
                  new Command.Randomize(0.5, null, 1L),
                  new Command.Clear(),
                  new Command.Configure(50, null, null, null, null),
                  new Command.Restore(0),
                  new Command.Keep(true),
                  new Command.SetAlgorithm(Algorithm.AUTO),
                  new Command.Summon(AREA),
                  new Command.Bookmark("here", null),
                  new Command.Unmark("here"),
                  new Command.Govern(BoardPolicy.Lock.CLOCK, 5, null, null)),
          AccessLevel.SERVER_HOST,
              List.of(
                  new Command.Govern(null, null, true, null),
                  new Command.Govern(null, null, null, BoardPolicy.GuestAccess.VIEWER)));

  private static final Map<Command, AccessLevel> MIN_LEVELS_OF_MATCH_COMMANDS =
      Map.of(
          new MatchCommand.JoinMatch(),
          AccessLevel.EDITOR,
          new MatchCommand.Ready(true),
          AccessLevel.EDITOR,
          new MatchCommand.LeaveMatch(),
          AccessLevel.EDITOR,
          new MatchCommand.Rematch(),
          AccessLevel.EDITOR,
          new MatchCommand.LeaveMatch(1L),
          AccessLevel.HOST,
          new MatchCommand.NewMatch(MatchMode.ROUND),
          AccessLevel.HOST,
          new MatchCommand.StartMatch(),
          AccessLevel.HOST,
          new MatchCommand.EndMatch(),
          AccessLevel.HOST);

  /** Commands that find nothing to act on in a new board, by their error once they are allowed. */
  private static final Map<Command, ErrorCode> ERRORS_WITHOUT_TARGET =
      Map.of(
          new Command.Release(), ErrorCode.INVALID_VALUE,
          new Command.Cancel(1), ErrorCode.INVALID_VALUE,
          new Command.Revert(1L, null, null), ErrorCode.NOTHING_TO_UNDO,
          new Command.PreviewRevert(1L, null, null), ErrorCode.NOTHING_TO_UNDO);

  @ParameterizedTest
  @EnumSource(names = "ANONYMOUS", mode = EnumSource.Mode.EXCLUDE)
  void schedulingNeedsEditorAndRevertNeedsHost(AccessLevel level) {
    JoinedPlayer player = join(createKey(level, "main"));
    ERRORS_WITHOUT_TARGET.forEach((command, errorIfAllowed) -> {
      AccessLevel minLevel =
          command instanceof Command.Scheduling ? AccessLevel.EDITOR : AccessLevel.HOST;
      assertThat(player.tryCommand(command))
          .as("%s", command)
          .isEqualTo(level.compareTo(minLevel) >= 0 ? errorIfAllowed : ErrorCode.FORBIDDEN);
    });
  }

  @ParameterizedTest
  @EnumSource(names = "ANONYMOUS", mode = EnumSource.Mode.EXCLUDE)
  void playingMatchNeedsEditorAndManagingItNeedsHost(AccessLevel level) {
    JoinedPlayer player = join(createKey(level, "main"));
    MIN_LEVELS_OF_MATCH_COMMANDS.forEach((command, minLevel) ->
        assertThat(player.tryCommand(command) == ErrorCode.FORBIDDEN)
            .as("%s is forbidden", command)
            .isEqualTo(level.compareTo(minLevel) < 0));
  }

  @Test
  void coversEveryCommandType() {
    assertThat(
            Stream.concat(
                    Stream.concat(
                            COMMANDS_BY_MIN_LEVEL.values().stream().flatMap(List::stream),
                            Stream.concat(
                                ERRORS_WITHOUT_TARGET.keySet().stream(),
                                MIN_LEVELS_OF_MATCH_COMMANDS.keySet().stream()))
                        .map(Object::getClass),
                    Stream.of(Command.Appoint.class, Command.Remove.class))
                .toList())
        .containsAll(
            MessageCodec.listMessageTypes().stream()
                .filter(Command.class::isAssignableFrom)
                .toList());
  }

  @ParameterizedTest
  @EnumSource(names = "ANONYMOUS", mode = EnumSource.Mode.EXCLUDE)
  void allowsOnlyCommandsOfAccessLevel(AccessLevel level) {
    JoinedPlayer player = join(createKey(level, "main"));
    long otherPlayerId = join(createKey(AccessLevel.EDITOR, "main")).id();
    for (AccessLevel minLevel : EnumSet.range(AccessLevel.VIEWER, AccessLevel.SERVER_HOST)) {
      List<Command> commands = new ArrayList<>(COMMANDS_BY_MIN_LEVEL.get(minLevel));
      if (minLevel == AccessLevel.HOST) {
        commands.addAll(
            List.of(
                new Command.Appoint(otherPlayerId, Role.VIEWER),
                new Command.Remove(otherPlayerId)));
      }
      for (Command command : commands) {
        assertThat(player.tryCommand(command))
            .as("%s", command)
            .isEqualTo(level.compareTo(minLevel) >= 0 ? null : ErrorCode.FORBIDDEN);
      }
    }
    assertThat(level != AccessLevel.VIEWER || getMoment() == 0)
        .as("a viewer's commands leave the moment at 0")
        .isTrue();
  }

  @Test
  void rejectsEveryMessageWithoutKey() {
    TestClient anonymous = new TestClient(server);
    anonymous.send(new ClientMessage.View(AREA, 0, 0));
    assertThat(anonymous.nextText()).contains("out_of_order");
    COMMANDS_BY_MIN_LEVEL.values().stream()
        .flatMap(List::stream)
        .forEach(
            command -> assertThat(anonymous.tryCommand(command)).isEqualTo(ErrorCode.OUT_OF_ORDER));

    assertThat(joinExpectingError("main", null, null)).isEqualTo(ErrorCode.NO_KEY);
    assertThat(joinExpectingError("none", null, null)).isEqualTo(ErrorCode.NO_KEY);
    assertThat(getMoment()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "GET /healthz, ANONYMOUS",
    "GET /, ANONYMOUS",
    "GET /b/class, ANONYMOUS",
    "GET /boards, VIEWER",
    "GET /boards/class.rle, VIEWER",
    "GET /boards/class.rle?at=0, VIEWER",
    "POST /boards/class.rle?x=1&y=1, EDITOR",
    "PUT /boards/class.rle, HOST",
    "POST /boards/class/rename?to=other, HOST",
    "DELETE /boards/class, HOST",
    "GET /invites, HOST",
    "POST /invites?board=class&role=host, HOST",
    "DELETE /invites/4, HOST",
    "GET /boards/main.rle, SERVER_HOST",
    "PUT /boards/main.rle, SERVER_HOST",
    "POST /boards/main.rle?x=1&y=1, SERVER_HOST",
    "GET /invites?board=main, SERVER_HOST",
    "POST /invites?board=main, SERVER_HOST",
    "POST /invites, SERVER_HOST",
    "DELETE /invites/2, SERVER_HOST",
    "PUT /boards/new, SERVER_HOST",
    "PUT /boards/new?from=class, SERVER_HOST",
    "GET /metrics, SERVER_HOST",
    "PUT /sharing,",
    "DELETE /sharing,"
  })
  void routeRequiresMinimumAccessLevel(String request, AccessLevel minLevel) {
    assertThat(requestStatus("PUT /boards/class", getOwnerKey())).isEqualTo(200);
    assertThat(createInvite(Role.VIEWER, "class").id()).isEqualTo(4);
    for (AccessLevel level : AccessLevel.values()) {
      int status = requestStatus(request, createKey(level, "class"));
      assertThat(status)
          .as("%s", level)
          .isEqualTo(
              minLevel != null && level.compareTo(minLevel) >= 0
                  ? 200
                  : level == AccessLevel.ANONYMOUS ? 401 : 403);
      if (status == 200 && !request.startsWith("GET")) {
        // The request changes state, so it cannot succeed twice.
        break;
      }
    }
  }

  private String createKey(AccessLevel level, String board) {
    return switch (level) {
      case ANONYMOUS -> null;
      case SERVER_HOST -> createInvite(Role.HOST, null).key();
      default -> createInvite(Role.valueOf(level.name()), board).key();
    };
  }

  private long getMoment() {
    return join(getOwnerKey()).client().sendAndWaitForAck(new Command.Locate()).moment();
  }
}
