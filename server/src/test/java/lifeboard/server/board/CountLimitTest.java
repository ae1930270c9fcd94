package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.assertThrowsRefusal;

import java.util.Collections;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.InviteService;
import org.junit.jupiter.api.Test;

/** Tests the limits on the number of boards and invites. */
class CountLimitTest {
  private final BoardFixture fixture = new BoardFixture();

  @Test
  void rejectsBoardBeyondServerLimit() {
    IntStream.range(2, Limits.MAX_BOARDS)
        .forEach(number -> {
          var _ = fixture.server.registry.createBoard("b" + number, "", 0);
        });
    fixture.server.await(fixture.server.registry.createBoard("last", "", 0));

    assertThrowsRefusal(
            ErrorCode.TOO_LARGE,
            () -> fixture.server.await(fixture.server.registry.createBoard("more", "", 0)))
        .hasMessageContaining("10000");
  }

  @Test
  void reservesLastInvitesForServerHosts() {
    InviteService inviteService = fixture.server.authService.getInviteService();
    ClientPrincipal guest = new ClientPrincipal(null, "here");
    Consumer<ClientPrincipal> createInvite =
        creator -> {
          var _ = inviteService.createInvite(creator, null, Role.VIEWER, "");
        };

    Collections.nCopies(1_800, guest).forEach(createInvite);
    assertThrowsRefusal(ErrorCode.TOO_LARGE, () -> createInvite.accept(guest))
        .hasMessageContaining("1800");
    Collections.nCopies(200, ClientPrincipal.ofOwner("here")).forEach(createInvite);
    assertThrowsRefusal(
            ErrorCode.TOO_LARGE, () -> createInvite.accept(ClientPrincipal.ofOwner("here")))
        .hasMessageContaining("2000");
  }
}
