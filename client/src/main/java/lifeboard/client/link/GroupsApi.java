package lifeboard.client.link;

import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.http.GroupListResponse;
import org.jspecify.annotations.Nullable;

/**
 * HTTP client for a host to manage group boards. Futures fail with a {@code Refusal}. Thread-safe.
 */
public final class GroupsApi {
  private final ApiClient apiClient;
  private final String path;

  /** {@code board} is the parent board, or one of its groups. */
  public GroupsApi(BoardAddress board, ClientMessage.Hello hello) {
    apiClient = new ApiClient(board, hello);
    path = "/boards/" + board.board() + "/groups";
  }

  /** Lists the groups with their links. */
  public CompletableFuture<GroupListResponse> listGroups() {
    return apiClient.requestJson("GET", path, GroupListResponse.class);
  }

  /** Lists the groups with the pictures that have changed after {@code sinceVersion}; 0 for all. */
  public CompletableFuture<GroupListResponse> listThumbnails(long sinceVersion) {
    return apiClient.requestJson(
        "GET", path + "/thumbnails?since=" + sinceVersion, GroupListResponse.class);
  }

  /** Adds {@code count} groups named {@code prefix}-N, and lists all groups with their links. */
  public CompletableFuture<GroupListResponse> createGroups(int count, @Nullable String prefix) {
    return apiClient.requestJson(
        "POST",
        path + "?count=" + count + (prefix == null ? "" : "&prefix=" + ApiClient.urlEncode(prefix)),
        GroupListResponse.class);
  }

  public CompletableFuture<?> deleteGroups() {
    return apiClient.requestOk("DELETE", path);
  }

  public CompletableFuture<?> stopGroups() {
    return apiClient.requestOk("POST", path + "/stop");
  }

  public CompletableFuture<?> showGroup(String groupName) {
    return apiClient.requestOk("PUT", path + "/shown?group=" + ApiClient.urlEncode(groupName));
  }

  public CompletableFuture<?> stopShowing() {
    return apiClient.requestOk("DELETE", path + "/shown");
  }
}
