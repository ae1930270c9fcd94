package lifeboard.server.net.http;

import static java.util.Objects.requireNonNullElse;

import io.nayuki.qrcodegen.QrCode;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.List;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.InviteService;
import lifeboard.server.net.connection.SharingControl;
import lifeboard.server.storage.AccessRepository;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Handles the HTTP requests for invites and sharing. A board's host manages that board's invites,
 * and a server host all. A keyless client is shown none, since an invite contains its key.
 */
final class InviteController {
  private static final Logger LOG = LoggerFactory.getLogger(InviteController.class);

  private InviteController() {}

  static void listInvites(RequestContext context) {
    context
        .allowParameters("board")
        .authorizeFromParameter("board")
        .getPermissions()
        .requirePermission(Permission.MANAGE_INVITES);
    SharingControl sharing = context.getEndpoint().sharing();
    List<String> addresses = sharing.listPublicUrls();
    List<Invite> invites =
        context.getAuthService().getInviteService().listInvites().stream()
            .filter(invite -> !context.peer().isKeyless() && canManage(context, invite))
            // The invites of a deleted board are kept, to work again if it is recovered.
            .filter(invite ->
                invite.boardId() == null
                    || context.getRegistry().findBoardName(invite.boardId()) != null)
            .map(invite -> toResponse(context, invite, addresses))
            .toList();
    context
        .responder()
        .sendJson(
            MessageCodec.toJson(
                new InviteListResponse(sharing.getReachability(), addresses, invites)));
  }

  static void createInvite(RequestContext context) {
    String boardName = context.allowParameters("board", "role", "label").findParameter("board");
    BoardAuthorization authorization =
        boardName == null ? null : context.authorizeFromParameter("board");
    if (authorization == null) {
      context.requireServerHost();
    } else {
      authorization.getPermissions().requirePermission(Permission.MANAGE_INVITES);
    }
    Long boardId = authorization == null ? null : authorization.getBoardId();
    SharingControl sharing = context.getEndpoint().sharing();
    if (sharing.getReachability() == InviteListResponse.Reachability.LOCAL) {
      throw new IllegalArgumentException(
          "This server accepts only local connections. To invite people, start it with --listen 0.0.0.0");
    }
    requireKey(context);
    String rawLabel = requireNonNullElse(context.findParameter("label"), "");
    String label =
        rawLabel.isBlank()
            ? ""
            : TextValidator.validateSingleLine("A label", rawLabel, Limits.MAX_NAME_LENGTH);
    Role role = context.getEnumParameter("role", Role.EDITOR);
    context.whenComplete(
        context
            .getAuthService()
            .getInviteService()
            .createInvite(context.principal(), boardId, role, label),
        invite -> {
          LOG.info(
              "Invite {}, for {}s of {}, was created from {}.",
              invite.id(),
              role.getWireName(),
              boardName == null ? "every board" : TextValidator.validateBoardName(boardName),
              context.peer().getAddress());
          context
              .responder()
              .sendJson(MessageCodec.toJson(toResponse(context, invite, sharing.listPublicUrls())));
        });
  }

  /**
   * Responds with the QR code of an invite's link: a line for each row, with 1 for a dark module.
   */
  static void sendQrCode(RequestContext context, String id) {
    AccessRepository.StoredInvite invite = getManagedInvite(context.allowParameters(), id);
    if (context.peer().isKeyless()) {
      throw new Refusal(ErrorCode.NO_KEY, "Reading an invite requires a key");
    }
    List<String> addresses = context.getEndpoint().sharing().listPublicUrls();
    QrCode code =
        QrCode.encodeText(toResponse(context, invite, addresses).link(), QrCode.Ecc.MEDIUM);
    StringBuilder rows = new StringBuilder();
    for (int y = 0; y < code.size; y++) {
      for (int x = 0; x < code.size; x++) {
        rows.append(code.getModule(x, y) ? '1' : '0');
      }
      rows.append('\n');
    }
    context.responder().sendContent("text/plain; charset=utf-8", rows.toString());
  }

  static void revokeInvite(RequestContext context, String id) {
    AccessRepository.StoredInvite invite = getManagedInvite(context.allowParameters(), id);
    context.respondWithOk(
        context.getAuthService().getInviteService().revokeInvite(context.principal(), invite));
  }

  /** Only a server host is told that no invite has this {@code id}. */
  private static AccessRepository.StoredInvite getManagedInvite(RequestContext context, String id) {
    InviteService inviteService = context.getAuthService().getInviteService();
    AccessRepository.StoredInvite invite =
        id.matches("\\d{1,18}") ? inviteService.findById(Long.parseLong(id)) : null;
    if (invite == null || !canManage(context, invite)) {
      context.requireServerHost();
      throw new IllegalArgumentException("There is no invite with the ID " + id);
    }
    return invite;
  }

  static void setSharing(RequestContext context, boolean enabled) {
    context.allowParameters().requireServerHost();
    if (context.getEndpoint().originPolicy().isShared()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "Sharing can be changed only from the computer that runs the server");
    }
    context.respondWithOk(
        context
            .getEndpoint()
            .workers()
            .runBlocking(() -> context.getEndpoint().sharing().setSharing(enabled)));
  }

  private static boolean canManage(RequestContext context, AccessRepository.StoredInvite invite) {
    return context.principal().isServerHost()
        || (invite.boardId() != null
            && context.isGranted(Permission.MANAGE_INVITES, invite.boardId()));
  }

  static void requireKey(RequestContext context) {
    if (context.peer().isKeyless()) {
      throw new Refusal(
          ErrorCode.NO_KEY,
          "Creating an invite requires a key. The owner's key is in the file \"address\" in the data directory");
    }
  }

  /** A server that does not know its address, as in a container, uses the request's Host header. */
  static String selectOrigin(RequestContext context, List<String> addresses) {
    return addresses.isEmpty()
        ? (context.getEndpoint().usesTls() ? "https://" : "http://")
            + context.request().headers().get(HttpHeaderNames.HOST)
        : addresses.getFirst();
  }

  private static Invite toResponse(
      RequestContext context, AccessRepository.StoredInvite invite, List<String> addresses) {
    String boardName =
        invite.boardId() == null ? null : context.getRegistry().findBoardName(invite.boardId());
    String address = selectOrigin(context, addresses);
    return new Invite(
        invite.id(),
        invite.key(),
        boardName,
        invite.role(),
        invite.label(),
        Invite.formatLink(address, boardName, invite.key()));
  }
}
