package lifeboard.protocol;

import static lifeboard.protocol.Permission.CANCEL_SCHEDULED_EDITS;
import static lifeboard.protocol.Permission.CHAT;
import static lifeboard.protocol.Permission.CONFIGURE_SERVER_ACCESS;
import static lifeboard.protocol.Permission.CONTROL_CLOCK;
import static lifeboard.protocol.Permission.CREATE_BOARDS;
import static lifeboard.protocol.Permission.EDIT_CELLS;
import static lifeboard.protocol.Permission.EDIT_NOTES;
import static lifeboard.protocol.Permission.PLACE_CELLS;
import static lifeboard.protocol.Permission.PLAY_MATCH;
import static lifeboard.protocol.Permission.QUERY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy.GuestAccess;
import lifeboard.protocol.BoardPolicy.Lock;
import org.junit.jupiter.api.Test;

class PermissionsTest {
  @Test
  void viewerMayOnlyQuery() {
    assertThat(listGranted(createPermissions(Role.VIEWER, Lock.NONE))).containsExactly(QUERY);
  }

  @Test
  void eachLockRemovesItsPermissionsFromEditor() {
    assertThat(listGranted(createPermissions(Role.EDITOR, Lock.NONE)))
        .containsOnly(
            QUERY,
            CANCEL_SCHEDULED_EDITS,
            CHAT,
            PLAY_MATCH,
            PLACE_CELLS,
            EDIT_CELLS,
            EDIT_NOTES,
            CONTROL_CLOCK);
    assertThat(listGranted(createPermissions(Role.EDITOR, Lock.CLOCK)))
        .containsOnly(
            QUERY, CANCEL_SCHEDULED_EDITS, CHAT, PLAY_MATCH, PLACE_CELLS, EDIT_CELLS, EDIT_NOTES);
    assertThat(listGranted(createPermissions(Role.EDITOR, Lock.BOARD)))
        .containsOnly(QUERY, CANCEL_SCHEDULED_EDITS, CHAT, PLAY_MATCH);
  }

  @Test
  void boardHostLacksOnlyServerWidePermissions() {
    Permissions host = createPermissions(Role.HOST, Lock.BOARD);

    assertThat(Stream.of(Permission.values()).filter(permission -> !host.isGranted(permission)))
        .containsOnly(CONFIGURE_SERVER_ACCESS, CREATE_BOARDS);
  }

  @Test
  void serverHostHasEveryPermission() {
    assertThat(listGranted(new Permissions(Role.HOST, true, BoardPolicy.DEFAULT)))
        .containsOnly(Permission.values());
  }

  @Test
  void ownBoardsPolicyLetsEditorsButNotViewersCreateBoards() {
    BoardPolicy policy = new BoardPolicy(Lock.NONE, 0, true, GuestAccess.NONE);

    assertThat(new Permissions(Role.EDITOR, false, policy).isGranted(CREATE_BOARDS)).isTrue();
    assertThat(new Permissions(Role.VIEWER, false, policy).isGranted(CREATE_BOARDS)).isFalse();
  }

  @Test
  void reportsMissingRoleBeforeLock() {
    assertThat(
            createPermissions(Role.VIEWER, Lock.BOARD).findDenial(EDIT_CELLS).map(ErrorInfo::code))
        .contains(ErrorCode.FORBIDDEN);
    assertThat(
            createPermissions(Role.EDITOR, Lock.BOARD).findDenial(EDIT_CELLS).map(ErrorInfo::code))
        .contains(ErrorCode.LOCKED);
  }

  @Test
  void limitsEditedAreaForEditorsOnly() {
    Permissions editor = createPermissions(Role.EDITOR, Lock.NONE);
    Command oversized = Command.Alter.of(new Rect(0, 0, 2_049, 2_048), Command.Alter.Op.CLEAR);

    assertThat(editor.findDenial(EDIT_CELLS, new Rect(0, 0, 2_048, 2_048))).isEmpty();
    assertThat(editor.findDenial(oversized).map(ErrorInfo::code)).contains(ErrorCode.TOO_LARGE);
    assertThat(createPermissions(Role.HOST, Lock.NONE).findDenial(oversized)).isEmpty();
  }

  private static Permissions createPermissions(Role role, Lock lock) {
    return new Permissions(role, false, new BoardPolicy(lock, 0, false, GuestAccess.NONE));
  }

  private static List<Permission> listGranted(Permissions permissions) {
    return Stream.of(Permission.values()).filter(permissions::isGranted).toList();
  }
}
