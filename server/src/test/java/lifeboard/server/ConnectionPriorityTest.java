package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All clients share one address, as behind a router. */
class ConnectionPriorityTest extends SharedServerTestBase {
  private static final int LIMIT = 4;

  private String viewerKey;
  private String editorKey;

  @BeforeEach
  void createInvites() {
    viewerKey = createInvite(Role.VIEWER, null).key();
    editorKey = createInvite(Role.EDITOR, null).key();
  }

  @ParameterizedTest
  @CsvSource({"1000, 4", "4, 1000"})
  void higherRolesEvictViewers(int maxTotal, int maxPerAddress) throws IOException {
    restartWithLimits(maxTotal, maxPerAddress);
    List<JoinedPlayer> viewers = joinViewers(LIMIT);
    assertThat(joinExpectingError("main", viewerKey, null)).isEqualTo(ErrorCode.FULL);

    join(editorKey).runCommand(new Command.Toggle(1, 1));
    join(getOwnerKey()).runCommand(new Command.Clear());
    assertThat(TestClient.httpRequest(server, "GET /invites", getOwnerKey(), "").statusCode())
        .isEqualTo(200);

    for (JoinedPlayer evicted : viewers.subList(1, LIMIT)) {
      assertThat(evicted.client().nextErrorOrAck()).isEqualTo(ErrorCode.FULL);
    }
    viewers.getFirst().runCommand(new Command.Locate());
  }

  @ParameterizedTest
  @CsvSource({"1000, 4", "4, 1000"})
  void connectionsWithoutHelloDoNotLockOutViewer(int maxTotal, int maxPerAddress)
      throws IOException {
    restartWithLimits(maxTotal, maxPerAddress);
    List<RawSocket> idleSockets = new ArrayList<>();
    try {
      for (int index = 0; index < 300; index++) {
        idleSockets.add(new RawSocket(server.getPort()));
        if (index % 2 == 0) {
          idleSockets.getLast().upgrade();
        }
      }
      join(viewerKey).runCommand(new Command.Locate());
    } finally {
      for (RawSocket socket : idleSockets) {
        socket.close();
      }
    }
  }

  @Test
  void viewersRequestRateDoesNotLockOutHost() throws IOException {
    restartWithLimits(1_000, LIMIT);
    while (TestClient.httpRequest(server, "GET /boards", viewerKey, "").statusCode() != 503) {
      Thread.onSpinWait();
    }
    for (int index = 0; index < LIMIT; index++) {
      join(getOwnerKey()).runCommand(new Command.Clear());
    }
  }

  @Test
  void priorityFollowsRoleChanges() throws IOException {
    restartWithLimits(LIMIT, 1_000);
    JoinedPlayer host = join(getOwnerKey());
    JoinedPlayer demoted = join(editorKey);
    List<JoinedPlayer> promoted = joinViewers(2);
    host.runCommand(new Command.Appoint(demoted.id(), Role.VIEWER));
    demoted.client().nextMessage(Permissions.class);
    for (JoinedPlayer viewer : promoted) {
      host.runCommand(new Command.Appoint(viewer.id(), Role.EDITOR));
      viewer.client().nextMessage(Permissions.class);
    }

    join(editorKey);

    assertThat(demoted.client().nextMessage(ServerMessage.ErrorMessage.class).code())
        .isEqualTo(ErrorCode.FULL);
    assertThat(joinExpectingError("main", editorKey, null)).isEqualTo(ErrorCode.FULL);
  }

  @Test
  void rejectedHelloEvictsNobody() throws IOException {
    restartWithLimits(LIMIT, 1_000);
    List<JoinedPlayer> viewers = joinViewers(LIMIT);

    assertThat(joinExpectingError("missing", editorKey, null)).isEqualTo(ErrorCode.NO_BOARD);
    assertThat(joinExpectingError("main", null, null)).isEqualTo(ErrorCode.NO_KEY);

    viewers.forEach(viewer -> viewer.runCommand(new Command.Locate()));
  }

  private List<JoinedPlayer> joinViewers(int count) {
    List<JoinedPlayer> viewers = new ArrayList<>();
    while (viewers.size() < count) {
      viewers.add(join(viewerKey));
    }
    return viewers;
  }

  private void restartWithLimits(int maxTotal, int maxPerAddress) throws IOException {
    server.close();
    server =
        Server.start(
            new ServerOptions(
                "127.0.0.1",
                0,
                dataDirectory,
                createOptions().deployment(),
                BoardPolicy.GuestAccess.NONE,
                maxTotal,
                maxPerAddress));
  }
}
