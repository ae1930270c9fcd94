package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNullElse;
import static lifeboard.client.link.BotLink.awaitResult;

import com.google.gson.JsonObject;
import java.util.List;
import lifeboard.client.link.InvitesApi;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that manage invites. Their output contains secret keys. */
final class InviteSubcommands {
  private InviteSubcommands() {}

  @Command(name = "invite", description = "Creates an invite to the board, and prints its link.")
  static CtlAction createInvite(
      @Parameters(
              paramLabel = "ROLE",
              defaultValue = "editor",
              description = "viewer, editor or host (default: editor).")
          Role role,
      @Option(
              names = "--label",
              paramLabel = "TEXT",
              defaultValue = "",
              description = "A label, such as the recipient's name.")
          String label,
      @Option(names = "--all-boards", description = "Make it valid for every board.")
          boolean allBoards) {
    return (context, printer) -> {
      InvitesApi invitesApi = context.createInviteApi();
      Invite invite =
          awaitResult(
              allBoards
                  ? invitesApi.createServerInvite(role, label)
                  : invitesApi.createBoardInvite(role, label));
      printer.printResult(ResultPrinter.toJsonObject(invite), invite.link());
    };
  }

  @Command(
      name = "invites",
      description = "Lists the invites that you may manage, with their links.")
  static CtlAction listInvites() {
    return (context, printer) -> {
      InviteListResponse invites = awaitResult(context.createInviteApi().listInvites());
      printer.printTable(
          invites,
          "ID ROLE BOARD LINK LABEL",
          invites.invites(),
          invite ->
              List.of(
                  invite.id(),
                  invite.role().getWireName(),
                  requireNonNullElse(invite.board(), "(all)"),
                  invite.link(),
                  invite.label()));
    };
  }

  @Command(
      name = "revoke",
      description = "Revokes an invite, and disconnects everyone who joined with it.")
  static CtlAction revokeInvite(
      @Parameters(paramLabel = "ID", description = "The invite's id, from \"invites\".") long id) {
    return (context, printer) -> {
      awaitResult(context.createInviteApi().revokeInvite(id));
      JsonObject fields = new JsonObject();
      fields.addProperty("revoked", id);
      printer.printResult(fields, "Revoked invite " + id + ".");
    };
  }
}
