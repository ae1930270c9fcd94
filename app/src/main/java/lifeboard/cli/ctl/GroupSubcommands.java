package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNullElse;
import static lifeboard.client.link.BotLink.awaitResult;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import lifeboard.client.link.GroupsApi;
import lifeboard.protocol.http.GroupListResponse;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Subcommands that manage the group boards of the board in the address. A listing contains secret
 * keys.
 */
@Command(
    name = "groups",
    description = "Creates, lists, shows, stops and deletes the board's groups.",
    synopsisSubcommandLabel = "[COMMAND]")
final class GroupSubcommands implements Callable<CtlAction> {
  @Override
  public CtlAction call() {
    return listGroups();
  }

  @Command(name = "list", description = "Lists the groups, with their links (the default).")
  static CtlAction listGroups() {
    return createListingAction(GroupsApi::listGroups);
  }

  @Command(name = "create", description = "Adds copies of the board, each with its own invite.")
  static CtlAction createGroups(
      @Parameters(paramLabel = "COUNT", description = "The number of groups to add.") int count,
      @Option(
              names = "--prefix",
              paramLabel = "NAME",
              description =
                  "Name them NAME-1, NAME-2 and so on (default: the board's name, or \"group\" for main).")
          @Nullable String prefix) {
    return createListingAction(api -> api.createGroups(count, prefix));
  }

  @Command(name = "show", description = "Shows one group's board to everybody, read-only.")
  static CtlAction showGroup(
      @Parameters(paramLabel = "GROUP", description = "The group board's name.") String name) {
    return createRequestAction(api -> api.showGroup(name), "Showing " + name + " to everybody.");
  }

  @Command(name = "hide", description = "Stops showing a group.")
  static CtlAction stopShowing() {
    return createRequestAction(GroupsApi::stopShowing, "No group is shown.");
  }

  @Command(name = "stop", description = "Stops every group's board.")
  static CtlAction stopGroups() {
    return createRequestAction(GroupsApi::stopGroups, "Stopped all groups.");
  }

  @Command(
      name = "delete",
      description = "Deletes every group's board. \"boards recover\" restores one.")
  static CtlAction deleteGroups() {
    return createRequestAction(GroupsApi::deleteGroups, "Deleted all groups.");
  }

  private static CtlAction createListingAction(
      Function<GroupsApi, CompletableFuture<GroupListResponse>> request) {
    return (context, printer) -> {
      GroupListResponse listing = awaitResult(request.apply(context.createGroupsApi()));
      printer.printTable(
          listing,
          "NAME CODE LINK CLOCK PLAYERS",
          listing.groups(),
          group ->
              List.of(
                  group.name(),
                  requireNonNullElse(group.key(), "-"),
                  requireNonNullElse(group.link(), "-"),
                  group.running() ? "running" : "stopped",
                  group.formatPlayers()));
    };
  }

  private static CtlAction createRequestAction(
      Function<GroupsApi, CompletableFuture<?>> request, String confirmation) {
    return (context, printer) -> {
      awaitResult(request.apply(context.createGroupsApi()));
      printer.printResult(ResultPrinter.createJsonObject("result", "ok"), confirmation);
    };
  }
}
