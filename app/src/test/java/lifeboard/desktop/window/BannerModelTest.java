package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.Notification;
import lifeboard.engine.Edges;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ShownGroup;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class BannerModelTest {
  private static final Notification NONE = new Notification("", true);
  private static final Notification COPIED = new Notification("Copied.", false);

  @Test
  void connectionErrorHasHighestPriority() {
    assertThat(
            BannerModel.selectMessage(
                    createReplica("Connection lost.", null, "Disk full"), 3, true, COPIED)
                .text())
        .startsWith("Connection lost.")
        .contains("3 edits");
  }

  @Test
  void warnsOfUnacknowledgedEditsOnlyWhenOverdue() {
    assertThat(BannerModel.selectMessage(createReplica("", null, null), 1, false, NONE).text())
        .isEmpty();
    assertThat(BannerModel.selectMessage(createReplica("", null, null), 1, true, NONE).text())
        .contains("1 edit");
  }

  @Test
  void viewErrorMessageDependsOnSlotAndCode() {
    assertThat(describeViewError(0, ErrorCode.OVER_BUDGET))
        .isEqualTo("This part of the board cannot be shown. Reason. Trying again…");
    assertThat(describeViewError(1, ErrorCode.TOO_LARGE))
        .isEqualTo("The minimap cannot be shown. Reason.");
    assertThat(describeViewError(0, ErrorCode.TOO_FAST)).isEmpty();
  }

  private static String describeViewError(int slot, ErrorCode code) {
    var errors = Map.of(slot, new ServerMessage.ErrorMessage(null, code, "Reason", slot));
    return BannerModel.selectMessage(createReplica("", null, null, errors), 0, false, NONE).text();
  }

  @Test
  void notificationRanksBetweenPauseAndStop() {
    assertThat(
            BannerModel.selectMessage(createReplica("", null, "Disk full"), 0, false, COPIED)
                .text())
        .endsWith("Disk full.");
    assertThat(BannerModel.selectMessage(createReplica("", "Too large", null), 0, false, COPIED))
        .isEqualTo(COPIED);
    assertThat(
            BannerModel.selectMessage(createReplica("", "Too large", null), 0, false, NONE).text())
        .endsWith("Too large.");
  }

  @Test
  void pauseIsShownWithErrorsOfOtherCauses() {
    Replica paused = createReplica("", null, "Damaged");
    assertThat(
            BannerModel.selectMessage(paused, 0, false, new Notification("Too large.", true))
                .text())
        .isEqualTo("The board is paused. Damaged.\n\nToo large.");
    assertThat(
            BannerModel.selectMessage(paused, 0, false, new Notification("Damaged", true)).text())
        .isEqualTo("The board is paused. Damaged.");
    var errors = Map.of(2, new ServerMessage.ErrorMessage(null, ErrorCode.FORGOTTEN, "Trimmed", 2));
    assertThat(
            BannerModel.selectMessage(createReplica("", null, "Damaged", errors), 0, false, NONE)
                .text())
        .contains("Damaged.", "Trimmed.");
  }

  @Test
  void closedPersistentMessageStaysHiddenAfterNotification() {
    BannerModel model = new BannerModel();
    Replica paused = createReplica("", null, "Disk full");
    model.selectVisibleMessage(paused, 0, false, NONE);
    model.closeMessage();
    assertThat(model.selectVisibleMessage(paused, 0, false, COPIED)).isEqualTo(COPIED);
    assertThat(model.selectVisibleMessage(paused, 0, false, NONE)).isEqualTo(NONE);
  }

  @Test
  void closedPersistentMessageReturnsWhenItsCauseRecurs() {
    BannerModel model = new BannerModel();
    Replica paused = createReplica("", null, "Disk full");
    Notification pause = model.selectVisibleMessage(paused, 0, false, NONE);
    model.closeMessage();
    model.selectVisibleMessage(createReplica("", null, null), 0, false, NONE);
    assertThat(model.selectVisibleMessage(paused, 0, false, NONE)).isEqualTo(pause);
  }

  @Test
  void closingNotificationKeepsPersistentMessage() {
    BannerModel model = new BannerModel();
    Replica stopped = createReplica("", "Too large", null);
    model.selectVisibleMessage(stopped, 0, false, COPIED);
    model.closeMessage();
    assertThat(model.selectVisibleMessage(stopped, 0, false, NONE).text()).contains("Too large");
  }

  private static Replica createReplica(
      String connectionError, @Nullable String stopCause, @Nullable String pauseCause) {
    return createReplica(connectionError, stopCause, pauseCause, Map.of());
  }

  private static Replica createReplica(
      String connectionError,
      @Nullable String stopCause,
      @Nullable String pauseCause,
      Map<Integer, ServerMessage.ErrorMessage> viewErrors) {
    var status =
        new ServerMessage.Status(
            40,
            25,
            Edges.DEAD,
            Rule.CONWAY,
            false,
            Rate.DEFAULT,
            null,
            null,
            stopCause,
            pauseCause);
    Replica none = Replica.EMPTY;
    return new Replica(
        null,
        Permissions.NONE,
        connectionError,
        null,
        status,
        none.metadata(),
        none.company(),
        0,
        0,
        0,
        none.tilesBySlot(),
        null,
        viewErrors,
        null,
        null,
        null,
        ShownGroup.NONE);
  }
}
