package lifeboard.client.link;

import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;

/**
 * HTTP client for a host to manage invites and sharing. Futures fail with a {@code Refusal}.
 * Thread-safe.
 */
public final class InvitesApi {
  private final BoardAddress board;
  private final ApiClient apiClient;

  /** Creates a client for a host of {@code board} or of its server. */
  public InvitesApi(BoardAddress board) {
    this(board, new ClientMessage.Hello(Limits.PROTOCOL_VERSION, "A host"));
  }

  /** Creates a client that sends the token of {@code hello}, which an appointed host needs. */
  public InvitesApi(BoardAddress board, ClientMessage.Hello hello) {
    this.board = board;
    apiClient = new ApiClient(board, hello);
  }

  /** Lists the invites that this host may manage, and the server's addresses. */
  public CompletableFuture<InviteListResponse> listInvites() {
    return apiClient.requestJson(
        "GET", "/invites?board=" + board.board(), InviteListResponse.class);
  }

  /** Creates an invite to this client's board. {@code label} may be empty. */
  public CompletableFuture<Invite> createBoardInvite(Role role, String label) {
    return createInvite(role, label, "&board=" + board.board());
  }

  public CompletableFuture<Invite> createServerInvite(Role role, String label) {
    return createInvite(role, label, "");
  }

  /** Revokes invite {@code id}, and disconnects every player who joined with it. */
  public CompletableFuture<?> revokeInvite(long id) {
    return apiClient.requestOk("DELETE", "/invites/" + id);
  }

  /** Opens or closes an embedded server's port for invited players. Closing it disconnects them. */
  public CompletableFuture<?> setSharing(boolean enabled) {
    return apiClient.requestOk(enabled ? "PUT" : "DELETE", "/sharing");
  }

  private CompletableFuture<Invite> createInvite(Role role, String label, String scopeQuery) {
    return apiClient.requestJson(
        "POST",
        "/invites?role=" + role.getWireName() + "&label=" + ApiClient.urlEncode(label) + scopeQuery,
        Invite.class);
  }
}
