package lifeboard.server.net.http;

import static java.util.Objects.requireNonNullElse;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.ArrayList;
import java.util.List;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.GroupListResponse.Group;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.registry.GroupCreator;
import lifeboard.server.registry.GroupService;
import lifeboard.server.storage.AccessRepository.StoredGroup;
import lifeboard.server.storage.AccessRepository.StoredInvite;

/**
 * Handles the HTTP requests for group boards. They are for hosts of the parent board, and their
 * path may name either it or one of its groups.
 */
final class GroupController {
  private final RequestContext context;
  private final GroupService groups;
  private final BoardAuthorization host;
  private final String parentName;

  /** Throws {@link Refusal} unless the client is a host of the parent board. */
  GroupController(RequestContext context, String boardName) {
    this.context = context;
    groups = context.getRegistry().getGroupService();
    AuthService authService = context.getAuthService();
    long parentId =
        authService.getGroupDirectory().getRootId(context.authorizeBoard(boardName).getBoardId());
    host = authService.createAuthorization(context.principal(), parentId, context.identity());
    if (!host.hasRole(Role.HOST)) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "Only a host of the board that groups are created from can manage them");
    }
    String name = context.getRegistry().findBoardName(parentId);
    if (name == null) {
      throw new Refusal(
          ErrorCode.NO_BOARD, "The board that this group was created from has been deleted");
    }
    parentName = name;
  }

  void listGroups() {
    context.allowParameters();
    sendLinks();
  }

  void listThumbnails() {
    long sinceVersion =
        requireNonNullElse(context.allowParameters("since").findLongParameter("since"), 0L);
    context.respondWithJson(groups.listThumbnails(host.getBoardId(), parentName, sinceVersion));
  }

  void createGroups() {
    int count = context.allowParameters("count", "prefix").requireIntParameter("count");
    if (count < 1 || count > Limits.MAX_GROUPS) {
      throw new IllegalArgumentException(
          "\"count\" must be from 1 to " + Limits.MAX_GROUPS + ", but was " + count);
    }
    String prefix =
        TextValidator.validateBoardName(
            requireNonNullElse(
                context.findParameter("prefix"),
                parentName.equals(Limits.MAIN_BOARD_NAME) ? "group" : parentName));
    host.getPermissions().requirePermission(Permission.CREATE_BOARDS);
    // A local server needs no keys, and so has no invites.
    boolean withInvites =
        context.getEndpoint().sharing().getReachability() != InviteListResponse.Reachability.LOCAL;
    if (withInvites) {
      InviteController.requireKey(context);
    }
    GroupCreator creator =
        new GroupCreator(
            context.getRegistry(),
            host,
            context.getRegistry().getDependencies().quota().findChargedInviteId(host),
            withInvites);
    context.runBoardTransfer(
        host,
        parent -> {
          try {
            creator.createGroups(parent, count, prefix);
            sendLinks();
          } catch (Refusal e) {
            context.responder().sendError(e.getErrorInfo());
          }
        });
  }

  void deleteGroups() {
    context.allowParameters().respondWithOk(groups.deleteGroups(host.getBoardId()));
  }

  void stopGroups() {
    context.allowParameters().respondWithOk(groups.stopGroups(host));
  }

  void showGroup() {
    groups.showGroup(
        host.getBoardId(),
        TextValidator.validateBoardName(
            context.allowParameters("group").requireParameter("group")));
    context.responder().sendText(HttpResponseStatus.OK, "ok");
  }

  void stopShowing() {
    context.allowParameters();
    groups.getPresenter().stopShowing(host.getBoardId());
    context.responder().sendText(HttpResponseStatus.OK, "ok");
  }

  private void sendLinks() {
    String origin =
        InviteController.selectOrigin(context, context.getEndpoint().sharing().listPublicUrls());
    List<Group> listed = new ArrayList<>();
    for (StoredGroup stored : groups.listGroups(host.getBoardId())) {
      Group group = groups.describeGroup(stored.boardId());
      StoredInvite invite =
          stored.inviteId() == null || context.peer().isKeyless()
              ? null
              : context.getAuthService().getInviteService().findById(stored.inviteId());
      if (group != null) {
        listed.add(
            invite == null
                ? group.withLink(origin + "/b/" + group.name(), null)
                : group.withLink(
                    Invite.formatLink(origin, group.name(), invite.key()), invite.key()));
      }
    }
    context
        .responder()
        .sendJson(
            MessageCodec.toJson(
                new GroupListResponse(
                    parentName,
                    listed,
                    groups.getPresenter().findShownName(host.getBoardId()),
                    null)));
  }
}
