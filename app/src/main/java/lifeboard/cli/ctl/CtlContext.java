package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNull;

import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BoardsApi;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.GroupsApi;
import lifeboard.client.link.InvitesApi;
import lifeboard.client.link.Replica;
import lifeboard.engine.Geometry;
import lifeboard.local.DeviceIdentity;
import lifeboard.local.PlatformDirectories;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * The connection state of one {@code ctl} invocation. It joins the board lazily, so that
 * subcommands which use only HTTP do not appear as a player. Not thread-safe.
 */
final class CtlContext implements AutoCloseable {
  private final BoardAddress address;
  private final String playerName;
  private final @Nullable String sessionId;
  private final DeviceIdentity deviceIdentity =
      new DeviceIdentity(new SettingsStore(PlatformDirectories.getSettingsDirectory()));
  private @Nullable BotLink connection;

  /** Invocations with the same non-null {@code sessionId} are the same player. */
  CtlContext(BoardAddress address, String playerName, @Nullable String sessionId) {
    if (sessionId != null && sessionId.isBlank()) {
      throw new IllegalArgumentException("--session must not be blank");
    }
    this.sessionId = sessionId;
    this.address = address;
    this.playerName = Player.validateName(playerName);
  }

  BoardAddress getAddress() {
    return address;
  }

  boolean hasSession() {
    return sessionId != null;
  }

  BotLink getOrJoinBoard() {
    if (connection == null) {
      connection =
          BotLink.join(
              hasSession()
                  ? BoardClient.openWithReusedToken(address, playerName, createToken(address))
                  : BoardClient.openWithTokens(address, playerName, this::createToken));
    }
    return connection;
  }

  BoardsApi createBoardsApi() {
    return new BoardsApi(address, createHello());
  }

  /** Returns a client with the key of {@code board}, which this player has created. */
  BoardsApi createBoardsApi(BoardAddress board) {
    return new BoardsApi(board, createHello());
  }

  /** Joins the board if necessary. */
  Geometry fetchGeometry() {
    return requireNonNull(getOrJoinBoard().replica().status()).toGeometry();
  }

  GroupsApi createGroupsApi() {
    return new GroupsApi(address, createHello());
  }

  InvitesApi createInviteApi() {
    return new InvitesApi(address, createHello());
  }

  /** Returns the player list, excluding this connection's own player. */
  ServerMessage.Players fetchOtherPlayers() {
    Replica replica = getOrJoinBoard().await(CtlContext::isPlayerListReady);
    long ownId = requireNonNull(replica.localPlayer()).id();
    return new ServerMessage.Players(
        replica.players().count() - 1,
        replica.players().players().stream().filter(player -> player.id() != ownId).toList(),
        replica.players().absent());
  }

  @Override
  public void close() {
    if (connection != null) {
      connection.close();
    }
  }

  private ClientMessage.Hello createHello() {
    return new ClientMessage.Hello(Limits.PROTOCOL_VERSION, playerName, createToken(address));
  }

  private String createToken(BoardAddress server) {
    String token = deviceIdentity.createTokenForServer(server);
    return sessionId == null ? token : DeviceTokens.deriveToken(token, sessionId);
  }

  /**
   * The list arrives shortly after the first frame. A large list is truncated, and may omit this
   * player.
   */
  private static boolean isPlayerListReady(Replica replica) {
    Player self = replica.localPlayer();
    return self != null
        && (replica.company().findPlayer(self.id()).isPresent()
            || replica.players().count() > replica.players().players().size());
  }
}
