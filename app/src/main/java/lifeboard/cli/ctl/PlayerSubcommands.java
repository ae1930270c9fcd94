package lifeboard.cli.ctl;

import java.util.List;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command.Appoint;
import lifeboard.protocol.Command.Govern;
import lifeboard.protocol.Command.Remove;
import lifeboard.protocol.Command.Say;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that list players, change their permissions and send chat messages. */
final class PlayerSubcommands {
  private static final String PLAYER_ID_DESCRIPTION = "The player's id, from \"players\".";

  private PlayerSubcommands() {}

  @Command(name = "players", description = "Lists the connected players.")
  static CtlAction listPlayers(
      @Option(
              names = "--absent",
              description = "List the players who have left or were removed instead.")
          boolean absent) {
    return (context, printer) -> {
      ServerMessage.Players otherPlayers = context.fetchOtherPlayers();
      if (absent) {
        printer.printTable(
            otherPlayers,
            "ID ROLE NAME",
            otherPlayers.listAbsent(),
            player ->
                List.of(
                    player.id(),
                    player.role() == null ? "removed" : player.role().getWireName(),
                    player.name()));
      } else {
        printer.printTable(
            otherPlayers,
            "ID ROLE NAME",
            otherPlayers.players(),
            player -> List.of(player.id(), player.role().getWireName(), player.name()));
      }
    };
  }

  @Command(name = "say", description = "Sends a chat message.")
  static CtlAction sendChatMessage(
      @Parameters(paramLabel = "TEXT", description = "Up to 500 characters.") String text) {
    return CtlAction.ofCommand(new Say(text));
  }

  @Command(name = "appoint", description = "Changes a player's role on the board.")
  static CtlAction setPlayerRole(
      @Parameters(paramLabel = "ID", description = PLAYER_ID_DESCRIPTION) long playerId,
      @Parameters(paramLabel = "ROLE", description = "viewer, editor or host.") Role role) {
    return CtlAction.ofCommand(new Appoint(playerId, role));
  }

  @Command(name = "remove", description = "Removes a player from the board.")
  static CtlAction removePlayer(
      @Parameters(paramLabel = "ID", description = PLAYER_ID_DESCRIPTION) long playerId) {
    return CtlAction.ofCommand(new Remove(playerId));
  }

  @Command(
      name = "lock",
      description = "Restricts all changes (board), or only the run controls (clock), to hosts.")
  static CtlAction setLock(
      @Parameters(
              paramLabel = "board|clock|none",
              defaultValue = "board",
              description = "What to lock (default: board).")
          BoardPolicy.Lock lock) {
    return setPolicy(lock, null, null, null);
  }

  @Command(name = "unlock", description = "Removes the lock.")
  static CtlAction clearLock() {
    return setLock(BoardPolicy.Lock.NONE);
  }

  @SuppressWarnings(
      "NullAway") // NullAway misses that Govern's parameters of Policy's nested types are nullable.
  @Command(name = "govern", description = "Changes the permissions of editors and guests.")
  static CtlAction setPolicy(
      @Option(
              names = "--lock",
              paramLabel = "board|clock|none",
              description = "What only hosts may change.")
          BoardPolicy.@Nullable Lock lock,
      @Option(
              names = "--allowance",
              paramLabel = "CELLS",
              description = "Each editor's quota of changed cells per minute; 0 is unlimited.")
          @Nullable Integer quota,
      @Option(
              names = "--own-boards",
              paramLabel = "on|off",
              description = "Whether editors can create boards.")
          @Nullable OnOff ownBoards,
      @Option(
              names = "--guests",
              paramLabel = "none|viewer|editor",
              description = "The role of people without an invite link.")
          BoardPolicy.@Nullable GuestAccess guests) {
    if (lock == null && quota == null && ownBoards == null && guests == null) {
      throw new IllegalArgumentException("Specify --lock, --allowance, --own-boards or --guests");
    }
    return CtlAction.ofCommand(
        new Govern(lock, quota, ownBoards == null ? null : ownBoards == OnOff.ON, guests));
  }
}
