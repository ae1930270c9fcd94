package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrashHttpTest extends SharedServerTestBase {
  private String boardHostKey;
  private String boardEditorKey;
  private String boardViewerKey;
  private String otherHostKey;
  private String path;
  private String otherPath;

  @BeforeEach
  void deleteTwoBoards() {
    assertThat(requestStatus("PUT /boards/lab", getOwnerKey())).isEqualTo(200);
    assertThat(requestStatus("PUT /boards/other", getOwnerKey())).isEqualTo(200);
    boardHostKey = createInvite(Role.HOST, "lab").key();
    boardEditorKey = createInvite(Role.EDITOR, "lab").key();
    boardViewerKey = createInvite(Role.VIEWER, "lab").key();
    otherHostKey = createInvite(Role.HOST, "other").key();
    join("lab", getOwnerKey(), null)
        .runCommand(
            Command.Govern.ofDifference(
                BoardPolicy.DEFAULT,
                new BoardPolicy(BoardPolicy.Lock.NONE, 0, false, BoardPolicy.GuestAccess.EDITOR)));
    assertThat(requestStatus("DELETE /boards/other", getOwnerKey())).isEqualTo(200);
    assertThat(requestStatus("DELETE /boards/lab", boardHostKey)).isEqualTo(200);
    path = "/trash/" + listDeleted(getOwnerKey()).getFirst().id();
    otherPath = "/trash/" + listDeleted(getOwnerKey()).getLast().id();
  }

  @Test
  void listsOnlyBoardsOfWhichCallerIsHost() {
    assertThat(listNames(getOwnerKey())).containsExactly("lab", "other");
    assertThat(listNames(createInvite(Role.HOST, null).key())).containsExactly("lab", "other");
    assertThat(listNames(boardHostKey)).containsExactly("lab");
    assertThat(listNames(otherHostKey)).containsExactly("other");
    for (String key : createNonHostKeys()) {
      assertThat(listNames(key)).isEmpty();
    }
  }

  @Test
  void rejectsGuestOnEveryRoute() {
    for (String request : List.of("GET /trash", "POST " + path + "/recover", "DELETE " + path)) {
      assertError(request, null, 401, "no_key");
    }
    assertThat(listNames(getOwnerKey())).containsExactly("lab", "other");
  }

  @ParameterizedTest
  @ValueSource(strings = {"POST %s/recover", "DELETE %s"})
  void rejectsNonHostsWhetherOrNotIdExists(String template) {
    for (String target : List.of(path, "/trash/999")) {
      assertError(template.formatted(target), otherHostKey, 403, "forbidden");
      for (String key : createNonHostKeys()) {
        assertError(template.formatted(target), key, 403, "forbidden");
      }
    }
    assertThat(listNames(getOwnerKey())).containsExactly("lab", "other");
  }

  @Test
  void boardHostRecoversBoardWithItsInvites() {
    HttpResponse<String> response = sendRequest("POST " + path + "/recover", boardHostKey);
    assertThat(MessageCodec.fromJson(response.body(), CreateBoardResponse.class))
        .isEqualTo(new CreateBoardResponse("lab", null));
    assertThat(join("lab", boardHostKey, null).permissions().role()).isEqualTo(Role.HOST);
    assertThat(join("lab", boardEditorKey, null).permissions().role()).isEqualTo(Role.EDITOR);
    assertThat(listNames(getOwnerKey())).containsExactly("other");
  }

  @Test
  void boardHostPurgesBoardWithItsInvites() {
    assertThat(sendRequest("DELETE " + path, boardHostKey).body().strip()).isEqualTo("ok");
    assertThat(listNames(getOwnerKey())).containsExactly("other");
    assertError("GET /trash", boardHostKey, 401, "wrong_key");
    assertError("POST " + path + "/recover", getOwnerKey(), 404, "no_board");
  }

  @Test
  void serverHostRecoversAndPurgesAnyBoard() {
    String key = createInvite(Role.HOST, null).key();
    assertThat(requestStatus("POST " + path + "/recover", key)).isEqualTo(200);
    assertThat(requestStatus("DELETE " + otherPath, key)).isEqualTo(200);
    assertThat(listNames(key)).isEmpty();
    assertThat(requestStatus("GET /boards/lab.rle", key)).isEqualTo(200);
    assertError("GET /boards/other.rle", key, 404, "no_board");
  }

  @Test
  void recoveryNeedsValidUnusedName() {
    assertThat(requestStatus("PUT /boards/lab", getOwnerKey())).isEqualTo(200);
    assertError("POST " + path + "/recover", boardHostKey, 409, "name_taken");
    assertError("POST " + path + "/recover?to=a%20b", boardHostKey, 400, "invalid_value");
    assertError("POST " + path + "/recover?name=x", boardHostKey, 400, "invalid_value");
    assertThat(requestStatus("POST " + path + "/recover?to=lab-2", boardHostKey)).isEqualTo(200);
    assertThat(join("lab-2", boardHostKey, null).permissions().role()).isEqualTo(Role.HOST);
    assertError("GET /boards/lab.rle", boardHostKey, 403, "other_board");
  }

  @ParameterizedTest
  @ValueSource(strings = {"999", "-1", "0", "1", "lab", "99999999999999999999"})
  void unknownIdIsNotFound(String id) {
    assertError("POST /trash/" + id + "/recover", getOwnerKey(), 404, "no_board");
    assertError("DELETE /trash/" + id, getOwnerKey(), 404, "no_board");
    assertThat(listNames(getOwnerKey())).containsExactly("lab", "other");
  }

  @Test
  void headHasStatusAndLengthOfGet() {
    HttpResponse<String> head = sendRequest("HEAD /trash", getOwnerKey());
    assertThat(head.statusCode()).isEqualTo(200);
    assertThat(head.headers().firstValueAsLong("Content-Length"))
        .hasValue(sendRequest("GET /trash", getOwnerKey()).body().length());
    assertError("HEAD /trash", null, 401, "no_key");
  }

  @ParameterizedTest
  @CsvSource({"HEAD,/recover", "GET,/recover", "HEAD,''", "GET,''"})
  void safeMethodsChangeNothing(String method, String suffix) {
    assertThat(requestStatus(method + " " + path + suffix, getOwnerKey())).isEqualTo(405);
    assertThat(listNames(getOwnerKey())).containsExactly("lab", "other");
  }

  private List<String> createNonHostKeys() {
    return List.of(
        boardEditorKey,
        boardViewerKey,
        createInvite(Role.EDITOR, null).key(),
        createInvite(Role.VIEWER, null).key(),
        createInvite(Role.HOST, "main").key());
  }

  private HttpResponse<String> sendRequest(String request, String key) {
    return TestClient.httpRequest(server, request, key, "");
  }

  private List<DeletedBoardListResponse.Entry> listDeleted(String key) {
    return MessageCodec.fromJson(
            sendRequest("GET /trash", key).body(), DeletedBoardListResponse.class)
        .deleted();
  }

  private List<String> listNames(String key) {
    return listDeleted(key).stream().map(DeletedBoardListResponse.Entry::name).toList();
  }

  private void assertError(String request, String key, int expectedStatus, String expectedCode) {
    HttpResponse<String> response = sendRequest(request, key);
    assertThat(response.headers().firstValue(LifeboardHeaders.ERROR_CODE))
        .as(request)
        .hasValue(expectedCode);
    assertThat(response.statusCode()).as(request).isEqualTo(expectedStatus);
  }
}
