package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.Viewport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClientSessionTest {
  private static final Rect AREA = new Rect(0, 0, 9, 9);
  private static final View LIVE_VIEW = new View(AREA, 0, 0);
  private static final View HISTORY_VIEW = new View(AREA, 0, 2).withMoment(1);

  private final List<ClientMessage> sent = new ArrayList<>();
  private Replica replica = Replica.EMPTY;
  private int updateCount;
  private final ClientSession session =
      new ClientSession(next -> {
        replica = next;
        updateCount++;
      });

  @BeforeEach
  void joinBoard() {
    session.onConnected(new ClientMessage.Hello(1, "Ada"), sent::add);
    session.handleMessage(
        new ServerMessage.Welcome(1, "main", null, new Player(1, "Ada", 0, Role.HOST)));
    session.handleMessage(ServerMessage.Status.INITIAL);
    session.setView(LIVE_VIEW);
    session.setView(HISTORY_VIEW);
    sent.clear();
  }

  @Test
  void errorReachesOnlyItsOwnSlot() {
    receiveViewError(0, ErrorCode.OVER_BUDGET);
    assertThat(replica.viewErrors()).containsOnlyKeys(0);
    assertThat(replica.historyView().errorMessage()).isEmpty();
    receiveViewError(2, ErrorCode.BUSY);
    assertThat(replica.historyView().errorMessage()).isEqualTo("BUSY");
  }

  @Test
  void onlyTransientRefusalsAreRetried() {
    receiveViewError(0, ErrorCode.OVER_BUDGET);
    receiveViewError(2, ErrorCode.FORGOTTEN);
    session.retryViews();
    assertThat(sent).containsExactly(LIVE_VIEW);
  }

  @Test
  void errorIsClearedOnlyByDiffOfRequestedView() {
    receiveViewError(0, ErrorCode.TOO_FAST);
    receiveReset(Viewport.NONE);
    assertThat(replica.viewErrors()).containsOnlyKeys(0);
    receiveReset(LIVE_VIEW.toViewport(Limits.DEFAULT_GEOMETRY));
    assertThat(replica.viewErrors()).isEmpty();
  }

  @Test
  void heartbeatCountsAsUpdateWhileCommandIsPending() {
    session.sendCommand(
        new Command.Paste(Cells.of(0, 0), Command.Paste.Mode.ADD).withHold(),
        new CompletableFuture<>());
    updateCount = 0;
    session.handleMessage(new ServerMessage.Heartbeat());
    assertThat(updateCount).isEqualTo(1);
  }

  @Test
  void disconnectClearsScheduledEdits() {
    var edit = new ScheduledEdit(4, 1, "Ada", 0, null, AREA, Command.Paste.Mode.ADD, null);
    session.handleMessage(new ServerMessage.Scheduled(List.of(edit)));
    assertThat(replica.scheduledEdits()).containsExactly(edit);
    session.onDisconnected("Dropped.");
    assertThat(replica.scheduledEdits()).isEmpty();
  }

  @Test
  void refusedViewIsNotReportedAsCauseOfDisconnect() {
    receiveViewError(0, ErrorCode.TOO_LARGE);
    session.onDisconnected("Dropped.");
    assertThat(replica.connectionError()).isEqualTo("Dropped.");
    assertThat(replica.connectionErrorCode()).isNull();
  }

  @Test
  void requestsViewAgainAfterChecksumMismatch() {
    Viewport viewport = LIVE_VIEW.toViewport(Limits.DEFAULT_GEOMETRY);

    session.handleMessage(
        new ServerMessage.Diff(
            1, 1, 1, 0, null, viewport, 12345, List.of(new TileDiff(0, 0, "AA=="))));
    session.handleMessage(new ServerMessage.Diff(2, 0, 2, 0, null, null, 0, List.of()));

    assertThat(replica.generation()).isZero();
    assertThat(sent).containsExactly(LIVE_VIEW);
    assertThat(session.getChecksumMismatchCount()).isEqualTo(1);

    session.handleMessage(new ServerMessage.Diff(3, 0, 3, 0, null, viewport, 0, List.of()));

    assertThat(replica.generation()).isEqualTo(3);
  }

  private void receiveViewError(int slot, ErrorCode code) {
    session.handleMessage(ErrorInfo.of(code, null).toViewErrorMessage(slot));
  }

  private void receiveReset(Viewport viewport) {
    session.handleMessage(new ServerMessage.Diff(0, 0, 0, 0, null, viewport, 0, List.of()));
  }
}
