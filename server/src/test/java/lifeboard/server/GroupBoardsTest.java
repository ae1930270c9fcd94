package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import lifeboard.protocol.ShownGroup;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.GroupListResponse.Group;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;

class GroupBoardsTest extends SharedServerTestBase {
  private static final String GROUPS = " /boards/main/groups";

  @Test
  void eachGroupIsCopyThatOnlyItsOwnKeyOpens() {
    join(getOwnerKey()).runCommand(new Command.Toggle(3, 4));
    List<Group> groups = createGroups(3);
    assertThat(groups).extracting(Group::name).containsExactly("group-1", "group-2", "group-3");
    Group second = groups.get(1);
    assertThat(second.link()).isEqualTo("http://life.example/b/group-2#" + second.key());
    assertThat(join("group-2", second.key(), null).permissions().role()).isEqualTo(Role.EDITOR);
    assertThat(joinExpectingError("group-1", second.key(), null)).isEqualTo(ErrorCode.OTHER_BOARD);
    assertThat(listThumbnails(0).groups())
        .allSatisfy(
            group -> assertThat(listLivePixels(group.picture())).containsExactly(4 * 40 + 3));
  }

  @Test
  void addedGroupsContinueNumbering() {
    createGroups(2);
    assertThat(createGroups(1))
        .extracting(Group::name)
        .containsExactly("group-1", "group-2", "group-3");
  }

  @Test
  void createsNothingIfOneNameIsTaken() {
    requestStatus("PUT /boards/group-3", getOwnerKey());
    assertThat(requestStatus("POST" + GROUPS + "?count=3", getOwnerKey())).isEqualTo(409);
    assertThat(listBoardNames()).containsExactly("group-3", "main");
  }

  @Test
  void refusesCountOutsideLimits() {
    createGroups(1);
    assertThat(requestStatus("POST" + GROUPS + "?count=0", getOwnerKey())).isEqualTo(400);
    assertThat(requestStatus("POST" + GROUPS + "?count=" + Limits.MAX_GROUPS, getOwnerKey()))
        .isEqualTo(413);
    assertThat(listBoardNames()).containsExactly("group-1", "main");
  }

  @Test
  void groupsSurviveRenamesAndRestart() throws IOException {
    requestStatus("PUT /boards/lab", getOwnerKey());
    String key =
        requestGroups("POST /boards/lab/groups?count=2", getOwnerKey()).groups().getFirst().key();
    requestStatus("POST /boards/lab/rename?to=class", getOwnerKey());
    requestStatus("POST /boards/lab-1/rename?to=red", getOwnerKey());
    restartServer();
    GroupListResponse listing = requestGroups("GET /boards/red/groups", getOwnerKey());
    assertThat(listing.parent()).isEqualTo("class");
    assertThat(listing.groups()).extracting(Group::name).containsExactly("red", "lab-2");
    assertThat(listing.groups().getFirst().key()).isEqualTo(key);
  }

  @Test
  void boardHostNeedsOwnBoardsPolicy() {
    assertThat(requestStatus("POST" + GROUPS + "?count=2", createInvite(Role.HOST, "main").key()))
        .isEqualTo(403);
  }

  @Test
  void boardHostIsHostOfGroupsUntilRevoked() {
    allowOwnBoards();
    Invite teacher = createInvite(Role.HOST, "main");
    requestGroups("POST" + GROUPS + "?count=2", teacher.key());
    JoinedPlayer player = join("group-2", teacher.key(), null);
    assertThat(player.permissions().role()).isEqualTo(Role.HOST);
    requestStatus("DELETE /invites/" + teacher.id(), getOwnerKey());
    assertThat(player.client().nextErrorOrAck()).isEqualTo(ErrorCode.WRONG_KEY);
  }

  @Test
  void boardHostGetsNoGroupsBeyondInviteQuota() {
    allowOwnBoards();
    String key = createInvite(Role.HOST, "main").key();
    requestGroups("POST" + GROUPS + "?count=" + Limits.MAX_GROUPS, key);
    requestStatus("DELETE" + GROUPS, key);
    requestStatus("PUT /boards/extra", key);
    assertThat(requestStatus("POST" + GROUPS + "?count=" + Limits.MAX_GROUPS, key)).isEqualTo(413);
    assertThat(listBoardNames()).containsExactly("extra", "main");
  }

  @Test
  void onlyHostOfParentManagesGroups() {
    allowOwnBoards();
    createGroups(1);
    String editorKey = createInvite(Role.EDITOR, null).key();
    String groupHostKey = createInvite(Role.HOST, "group-1").key();
    for (String request :
        List.of(
            "GET %s",
            "POST %s?count=1",
            "DELETE %s",
            "GET %s/thumbnails",
            "POST %s/stop",
            "PUT %s/shown?group=group-1",
            "DELETE %s/shown")) {
      assertThat(requestStatus(request.formatted("/boards/main/groups"), editorKey))
          .as(request)
          .isEqualTo(403);
      assertThat(requestStatus(request.formatted("/boards/group-1/groups"), groupHostKey))
          .as(request)
          .isEqualTo(403);
    }
  }

  @Test
  void thumbnailsHavePlayersAndOnlyChangedPictures() {
    JoinedPlayer pupil = join("group-2", createGroups(2).getLast().key(), null);
    long version = listThumbnails(0).version();
    pupil.runCommand(new Command.Toggle(1, 0));
    await().until(() -> listThumbnails(version).version() > version);
    List<Group> groups = listThumbnails(version).groups();
    assertThat(groups).extracting(Group::names).containsExactly(List.of(), List.of("someone"));
    assertThat(groups.getFirst().picture()).isNull();
    assertThat(listLivePixels(groups.getLast().picture())).containsExactly(1);
  }

  @Test
  void stopsEveryGroup() {
    createGroups(2)
        .forEach(group -> join(group.name(), group.key(), null).runCommand(new Command.Go()));
    await().until(() -> listThumbnails(0).groups().stream().allMatch(Group::running));
    assertThat(requestStatus("POST" + GROUPS + "/stop", getOwnerKey())).isEqualTo(200);
    await().until(() -> listThumbnails(0).groups().stream().noneMatch(Group::running));
  }

  @Test
  void deletesEveryGroup() {
    createGroups(3);
    assertThat(requestStatus("DELETE" + GROUPS, getOwnerKey())).isEqualTo(200);
    assertThat(listBoardNames()).containsExactly("main");
    assertThat(requestGroups("GET" + GROUPS, getOwnerKey()).groups()).isEmpty();
  }

  @Test
  void showsLiveGroupWithoutGrantingAccess() {
    List<Group> groups = createGroups(2);
    JoinedPlayer author = join("group-1", groups.getFirst().key(), null);
    requestStatus("PUT" + GROUPS + "/shown?group=group-1", getOwnerKey());
    TestClient pupil = join("group-2", groups.getLast().key(), null).client();
    assertThat(pupil.nextMessage(ShownGroup.class).board()).isEqualTo("group-1");
    author.runCommand(new Command.Toggle(2, 0));
    assertThat(listLivePixels(pupil.nextMessage(ShownGroup.class).picture())).containsExactly(2);
    assertThat(joinExpectingError("group-1", groups.getLast().key(), null))
        .isEqualTo(ErrorCode.OTHER_BOARD);
    requestStatus("DELETE" + GROUPS + "/shown", getOwnerKey());
    assertThat(pupil.nextMessage(ShownGroup.class)).isEqualTo(ShownGroup.NONE);
  }

  @Test
  void deletingShownGroupEndsShowing() {
    TestClient pupil = join("group-2", createGroups(2).getLast().key(), null).client();
    requestStatus("PUT" + GROUPS + "/shown?group=group-1", getOwnerKey());
    pupil.nextMessage(ShownGroup.class);
    requestStatus("DELETE /boards/group-1", getOwnerKey());
    assertThat(pupil.nextMessage(ShownGroup.class)).isEqualTo(ShownGroup.NONE);
  }

  @Test
  void sendsNothingToClientWithoutFeature() {
    String key = createGroups(1).getFirst().key();
    TestClient current = join("group-1", key, null).client();
    TestClient old =
        join("group-1", new ClientMessage.Hello(1, "old", null, key, null, List.of())).client();
    requestStatus("PUT" + GROUPS + "/shown?group=group-1", getOwnerKey());
    current.nextMessage(ShownGroup.class);
    old.send(new ClientMessage.Request(1, new Command.Toggle(0, 0)));
    for (String text = ""; !text.startsWith("{\"type\":\"ack\""); text = old.nextText()) {
      assertThat(text).doesNotStartWith("{\"type\":\"shown\"");
    }
  }

  private void allowOwnBoards() {
    join(getOwnerKey()).runCommand(new Command.Govern(null, null, true, null));
  }

  private List<Group> createGroups(int count) {
    return requestGroups("POST" + GROUPS + "?count=" + count, getOwnerKey()).groups();
  }

  private GroupListResponse listThumbnails(long sinceVersion) {
    return requestGroups("GET" + GROUPS + "/thumbnails?since=" + sinceVersion, getOwnerKey());
  }

  private GroupListResponse requestGroups(String request, String key) {
    HttpResponse<String> response = TestClient.httpRequest(server, request, key, "");
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return MessageCodec.fromJson(response.body(), GroupListResponse.class);
  }

  private List<String> listBoardNames() {
    return MessageCodec.fromJson(
            TestClient.httpRequest(server, "GET /boards", getOwnerKey(), "").body(),
            BoardListResponse.class)
        .boards()
        .stream()
        .map(BoardListResponse.Entry::name)
        .toList();
  }

  private static List<Integer> listLivePixels(BoardPicture picture) {
    int[] rgb = picture.decodeRgb(false);
    return IntStream.range(0, rgb.length)
        .filter(pixel -> rgb[pixel] != picture.light().getFirst())
        .boxed()
        .toList();
  }
}
