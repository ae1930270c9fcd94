package lifeboard.server.auth;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchAccess;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage.Players.AbsentPlayer;
import lifeboard.server.storage.AccessRepository;
import org.jspecify.annotations.Nullable;

/**
 * The access control state of one board: its policy, role overrides and edit quotas, and the
 * connected players to notify when these change. Thread-safe.
 */
public final class BoardAcl {
  /** Maximum role overrides per board; the oldest is evicted first. */
  public static final int MAX_ROLE_OVERRIDES = 1_000;

  /** Maximum entries in {@link #listAbsent} for departed players, and again for overrides. */
  private static final int MAX_ABSENT_LISTED = 20;

  private record ConnectedPlayer(BoardAuthorization authorization, Runnable changeListener) {}

  private record Seating(MatchPhase phase, Set<Long> subjectIds) {}

  final long boardId;
  final EditQuotaTracker quotaTracker = new EditQuotaTracker(this::isConnected);
  final RoleOverrides overrides = new RoleOverrides();
  final ReservedHostNames hostNames;
  private final AuthService authService;
  private final Map<Long, ConnectedPlayer> connected = new ConcurrentHashMap<>();

  /** Players who have left, by player ID, oldest first. {@link AuthService} bounds their number. */
  private final SequencedMap<Long, BoardAuthorization> departed = new LinkedHashMap<>();

  private volatile BoardPolicy policy = BoardPolicy.DEFAULT;
  private volatile Seating seating = new Seating(MatchPhase.ENDED, Set.of());
  private final AtomicReference<@Nullable Runnable> connectionListener = new AtomicReference<>();

  BoardAcl(AuthService authService, long boardId, ReservedHostNames hostNames) {
    this.authService = authService;
    this.boardId = boardId;
    this.hostNames = hostNames;
  }

  public BoardPolicy getPolicy() {
    return policy;
  }

  public void setPolicy(BoardPolicy policy) {
    this.policy = policy;
    notifyPlayers();
  }

  /**
   * Sets the phase of the board's match and the devices that have a seat. Call on the tick thread.
   */
  public void setMatch(MatchPhase phase, Set<Long> seatedSubjectIds) {
    Seating previous = seating;
    if (previous.phase() != phase || !previous.subjectIds().equals(seatedSubjectIds)) {
      seating = new Seating(phase, Set.copyOf(seatedSubjectIds));
      notifyPlayers(player -> {
        long subjectId = player.getIdentity().subjectId();
        return previous.phase() != phase
            || previous.subjectIds().contains(subjectId) != seatedSubjectIds.contains(subjectId);
      });
    }
  }

  /** Returns those of {@code subjectIds} that have a connection with at least an editor's role. */
  public Set<Long> findConnectedEditors(Set<Long> subjectIds) {
    return connected.values().stream()
        .map(ConnectedPlayer::authorization)
        .filter(player ->
            subjectIds.contains(player.getIdentity().subjectId()) && player.hasRole(Role.EDITOR))
        .map(player -> player.getIdentity().subjectId())
        .collect(Collectors.toSet());
  }

  /** {@code listener} runs, on any thread, when {@link #findConnectedEditors} may have changed. */
  public void setConnectionListener(Runnable listener) {
    connectionListener.set(listener);
  }

  public void removeConnectionListener(Runnable listener) {
    connectionListener.compareAndSet(listener, null);
  }

  /** Returns null if the board has no match. */
  @Nullable MatchAccess findMatchAccess(long subjectId) {
    Seating current = seating;
    return current.phase() == MatchPhase.ENDED
        ? null
        : new MatchAccess(current.phase(), current.subjectIds().contains(subjectId));
  }

  /**
   * Overrides the role of a player who is connected, has left recently, or has an override.
   *
   * @param role null to remove the player
   * @return the override, for the caller to store
   * @throws Refusal if the player is unknown, or {@code host} may not change their role
   */
  public AccessRepository.RoleOverride overrideRole(
      BoardAuthorization host, long playerId, @Nullable Role role) {
    BoardAuthorization target = findAuthorization(playerId);
    AccessRepository.RoleOverride current =
        target != null ? target.toOverride() : overrides.findOverride(playerId);
    if (current == null) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "No player with ID " + playerId + " is on the board or has left it recently");
    }
    AccessRepository.StoredInvite invite =
        current.inviteId() == null
            ? null
            : authService.getInviteService().findById(current.inviteId());
    if (target != null && target.getPrincipal().isServerHost()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "That player is a server host, whose role cannot be changed on a board");
    } else if (new ClientPrincipal(invite, "").findRole(boardId) == Role.HOST
        && !host.getPrincipal().isServerHost()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "That player joined with a host link, and remains a host until that link is revoked");
    }
    var override =
        new AccessRepository.RoleOverride(
            boardId,
            current.subjectId(),
            role,
            current.name(),
            current.inviteId(),
            current.baseRole(),
            authService.getInviteService().getLastId());
    overrides.putOverride(override);
    // Notifies every player, because a new host's name may collide with another player's.
    notifyPlayers();
    authService
        .getGroupDirectory()
        .listGroups(boardId)
        .forEach(group -> authService.getOrCreateAcl(group.boardId()).notifyPlayers());
    return override;
  }

  /** Returns the players who left most recently, then other absent ones with an override. */
  public List<AbsentPlayer> listAbsent() {
    List<BoardAuthorization> candidates = listDepartedNewestFirst();
    List<AccessRepository.RoleOverride> overridden = overrides.listNewestFirst();
    Set<Long> listedSubjects = new HashSet<>();
    // A server host is not subject to overrides, and may share a device with an absent player.
    connected.values().stream()
        .map(ConnectedPlayer::authorization)
        .filter(authorization -> !authorization.getPrincipal().isServerHost())
        .forEach(authorization -> listedSubjects.add(authorization.getIdentity().subjectId()));
    List<AbsentPlayer> absent = new ArrayList<>();
    for (BoardAuthorization authorization : candidates) {
      if (absent.size() < MAX_ABSENT_LISTED
          && listedSubjects.add(authorization.getIdentity().subjectId())) {
        absent.add(
            new AbsentPlayer(
                authorization.getPlayerId(),
                authorization.resolveName(),
                authorization.findLastRole()));
      }
    }
    overridden.stream()
        .filter(override -> !listedSubjects.contains(override.subjectId()))
        .limit(MAX_ABSENT_LISTED)
        .forEach(override ->
            absent.add(new AbsentPlayer(override.subjectId(), override.name(), override.role())));
    return absent;
  }

  /** Returns the names of the connected players, sorted. */
  public List<String> listConnectedNames() {
    return connected.values().stream()
        .map(player -> player.authorization().resolveName())
        .sorted()
        .toList();
  }

  /** Registers a connected player, and returns the action that unregisters them. */
  Runnable registerPlayer(BoardAuthorization authorization, Runnable changeListener) {
    ConnectedPlayer connectedPlayer = new ConnectedPlayer(authorization, changeListener);
    connected.put(authorization.getPlayerId(), connectedPlayer);
    notifyConnectionListener();
    return () -> {
      // Without a token a player never returns under the same ID, and a server host has no
      // override.
      if (connectedPlayer.equals(connected.get(authorization.getPlayerId()))
          && PlayerIdGenerator.isPersistent(authorization.getPlayerId())
          && !authorization.getPrincipal().isServerHost()) {
        addDeparted(authorization);
        authService.recordDeparture(authorization);
      }
      connected.remove(authorization.getPlayerId(), connectedPlayer);
      notifyConnectionListener();
    };
  }

  synchronized void evictDeparted(BoardAuthorization authorization) {
    departed.remove(authorization.getPlayerId(), authorization);
  }

  /** Returns the authorization of a connected or departed player, or null if there is none. */
  private synchronized @Nullable BoardAuthorization findAuthorization(long playerId) {
    ConnectedPlayer connectedPlayer = connected.get(playerId);
    return connectedPlayer != null ? connectedPlayer.authorization() : departed.get(playerId);
  }

  void notifyPlayers() {
    notifyPlayers(_ -> true);
    notifyConnectionListener();
  }

  /** Has each connected player that matches {@code filter} recompute their permissions and name. */
  void notifyPlayers(Predicate<BoardAuthorization> filter) {
    connected.values().stream()
        .filter(connectedPlayer -> filter.test(connectedPlayer.authorization()))
        .forEach(connectedPlayer -> connectedPlayer.changeListener().run());
  }

  private void notifyConnectionListener() {
    Runnable listener = connectionListener.get();
    if (listener != null && !seating.subjectIds().isEmpty()) {
      listener.run();
    }
  }

  private synchronized void addDeparted(BoardAuthorization authorization) {
    departed.putLast(authorization.getPlayerId(), authorization);
  }

  private synchronized List<BoardAuthorization> listDepartedNewestFirst() {
    return List.copyOf(departed.sequencedValues().reversed());
  }

  private boolean isConnected(long playerId) {
    return connected.containsKey(playerId);
  }
}
