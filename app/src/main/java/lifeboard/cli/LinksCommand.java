package lifeboard.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.InvitesApi;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "links",
    description = "Prints the invite links of the server that is running on this computer.",
    footer = {"  lifeboard links", "  docker compose exec server lifeboard links"})
final class LinksCommand implements Callable<Integer> {
  @Mixin private DataDirectoryOption dataOption = new DataDirectoryOption();

  @Override
  public Integer call() throws IOException {
    Path directory = dataOption.getDirectory();
    BoardAddress server = EmbeddedServer.readAdvertisedAddress(directory);
    if (server == null) {
      throw new IOException(
          "No server of this user is running on "
              + directory
              + ". Specify its data directory with --data.");
    }
    InviteListResponse invites = fetchInvites(server);
    if (invites.reach() == InviteListResponse.Reachability.LOCAL
        || invites.reach() == InviteListResponse.Reachability.SHAREABLE) {
      System.out.println(
          "The server is for this computer only. Join it with: ./lifeboard "
              + (server.key() == null ? server : server.toStringWithKey()));
    } else {
      printLinks(invites, server.formatOrigin(), true);
    }
    return 0;
  }

  static InviteListResponse fetchInvites(BoardAddress server) throws IOException {
    try {
      return new InvitesApi(server).listInvites().join();
    } catch (CompletionException e) {
      throw new IOException(ErrorInfo.from(e).message(), e);
    }
  }

  /** Returns the shell command that prints the links of the server on {@code dataDirectory}. */
  static String formatCommand(Path dataDirectory, boolean isInContainer) {
    String arguments = "links --data " + quoteForShell(dataDirectory.toAbsolutePath().toString());
    if (!isInContainer) {
      return "./lifeboard " + arguments;
    }
    // Docker's default host name is the container ID, which works with or without Compose.
    String hostName = System.getenv().getOrDefault("HOSTNAME", "");
    return "docker exec %s lifeboard %s"
        .formatted(hostName.matches("[0-9a-f]{12}") ? hostName : "CONTAINER", arguments);
  }

  /** Returns the server's most likely public origin, or {@code fallbackOrigin} if it has none. */
  static String chooseOrigin(InviteListResponse invites, String fallbackOrigin) {
    return invites.addresses().isEmpty() ? fallbackOrigin : invites.addresses().getFirst();
  }

  /**
   * Prints invite links to standard output. Keys must never be written to the log.
   *
   * @param fallbackOrigin the origin of the links if the server has no public address
   * @param includeBoardLinks whether to include invites to single boards
   */
  static void printLinks(
      InviteListResponse invites, String fallbackOrigin, boolean includeBoardLinks) {
    List<String> addresses = invites.addresses();
    String origin = chooseOrigin(invites, fallbackOrigin);
    System.out.println(
        "\nOpen a link in a browser, or with ./lifeboard LINK. The part after # is its invite code.\n");
    for (Invite invite : invites.invites()) {
      if (includeBoardLinks || invite.board() == null) {
        System.out.println(
            "  %-8s %s  %s"
                .formatted(
                    invite.role().getWireName() + "s", invite.formatLinkFor(origin), invite.label())
                .stripTrailing());
      }
    }
    formatClientDownloadHint(origin).ifPresent(line -> System.out.println("\n" + line));
    if (addresses.isEmpty()) {
      System.out.println(
          "\nThe server's public address is unknown. Replace localhost with this computer's address, or set LIFEBOARD_PUBLIC_URL.");
    } else if (addresses.size() > 1) {
      System.out.println(
          "\nOn another network, try: "
              + String.join(", ", addresses.subList(1, addresses.size())));
    }
    System.out.println();
  }

  /**
   * Returns a hint with the client's download URL, or empty if this process was not started from
   * the jar.
   */
  static Optional<String> formatClientDownloadHint(String origin) {
    return Main.findVersion()
        .map(version ->
            "For the desktop client (Java 25 or later), download "
                + origin
                + "/lifeboard.jar and start it with java -jar.");
  }

  private static String quoteForShell(String path) {
    if (path.matches("[\\w/.:-]+")) {
      return path;
    }
    return File.separatorChar == '/' ? "'" + path.replace("'", "'\\''") + "'" : '"' + path + '"';
  }
}
