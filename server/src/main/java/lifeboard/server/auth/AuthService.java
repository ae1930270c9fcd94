package lifeboard.server.auth;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.Store;
import lifeboard.server.storage.StoredPaste;
import org.jspecify.annotations.Nullable;

/** Authenticates keys as principals, and creates their authorizations for boards. Thread-safe. */
public final class AuthService {
  /**
   * Delays the error for a wrong key. The request occupies one of its address's connections
   * meanwhile, which limits the rate of guesses.
   */
  public static final Duration WRONG_KEY_DELAY = Duration.ofSeconds(1);

  /** Maximum departed players remembered over all boards; the oldest is evicted first. */
  private static final int MAX_DEPARTED_PLAYERS = 2_048;

  private final Scheduler scheduler;
  private final AccessRepository repository;
  private final ReservedHostNames serverHostNames;
  private final Queue<BoardAuthorization> departures = new ArrayDeque<>();
  private final BoardPolicy.GuestAccess guests;
  private final PlayerIdGenerator idGenerator;
  private final InviteService inviteService;
  private final GroupDirectory groupDirectory;
  private final Map<Long, BoardAcl> aclsByBoardId = new ConcurrentHashMap<>();

  /** {@code guests} applies to every board. */
  public AuthService(Store store, Scheduler scheduler, BoardPolicy.GuestAccess guests) {
    this.scheduler = scheduler;
    this.guests = guests;
    repository = store.getAccessRepository();
    serverHostNames = new ReservedHostNames(repository, null);
    groupDirectory = new GroupDirectory(repository);
    idGenerator =
        new PlayerIdGenerator(store.getServerSecret(), store.getHighestAnonymousAuthorId());
    inviteService =
        new InviteService(store, () -> aclsByBoardId.values().forEach(BoardAcl::notifyPlayers));
    repository
        .getInitialPolicies()
        .forEach((boardId, policy) -> getOrCreateAcl(boardId).setPolicy(policy));
    repository
        .getInitialRoleOverrides()
        .forEach(override -> getOrCreateAcl(override.boardId()).overrides.putOverride(override));
    for (AccessRepository.HostName name : repository.getInitialHostNames()) {
      (name.boardId() == null ? serverHostNames : getOrCreateAcl(name.boardId()).hostNames)
          .addStoredName(name.name());
    }
  }

  public InviteService getInviteService() {
    return inviteService;
  }

  public GroupDirectory getGroupDirectory() {
    return groupDirectory;
  }

  public PlayerIdGenerator getIdGenerator() {
    return idGenerator;
  }

  public Scheduler getScheduler() {
    return scheduler;
  }

  /**
   * Completes immediately if {@code key} is valid or null. Otherwise fails with a {@link Refusal}
   * after {@link #WRONG_KEY_DELAY}.
   */
  public CompletableFuture<ClientPrincipal> authenticate(@Nullable String key, String address) {
    AccessRepository.StoredInvite invite = key == null ? null : inviteService.findByKey(key);
    if (key == null || invite != null) {
      return CompletableFuture.completedFuture(new ClientPrincipal(invite, address));
    }
    CompletableFuture<ClientPrincipal> delayedFailure = new CompletableFuture<>();
    scheduler.schedule(
        () ->
            delayedFailure.completeExceptionally(
                new Refusal(
                    ErrorCode.WRONG_KEY, "The key is invalid, or its invite has been revoked")),
        WRONG_KEY_DELAY);
    return delayedFailure;
  }

  public PlayerIdentity identifyPlayer(@Nullable String token, String name) {
    return idGenerator.identifyPlayer(token, name);
  }

  public BoardAuthorization createAuthorization(
      ClientPrincipal principal, long boardId, PlayerIdentity identity) {
    return new BoardAuthorization(this, getOrCreateAcl(boardId), principal, identity);
  }

  /**
   * Recreates the authorization of a stored paste's author. It has no address, since none is
   * stored.
   */
  public BoardAuthorization restoreAuthorization(long boardId, StoredPaste.Author author) {
    Long inviteId = author.inviteId();
    return createAuthorization(
        new ClientPrincipal(inviteId == null ? null : restoreInvite(inviteId), ""),
        boardId,
        new PlayerIdentity(author.playerId(), author.subjectId(), author.name()));
  }

  /**
   * Throws {@link Refusal} unless {@code principal} may join every board, and so may learn which
   * boards exist.
   */
  public void checkServerWideAccess(ClientPrincipal principal) {
    if (!principal.isServerWide() && guests == BoardPolicy.GuestAccess.NONE) {
      throw createNotInvitedError(principal).toException();
    }
  }

  /** Discards the ACL and the invites of a board that has been purged. */
  public void removeBoard(long boardId) {
    aclsByBoardId.remove(boardId);
    inviteService.removeBoardInvites(boardId);
    groupDirectory.removeBoard(boardId);
  }

  /** Reserves the name of a host who joined with a host's key, and renames those who share it. */
  void reserveHostName(BoardAuthorization host) {
    boolean serverWide = host.getPrincipal().isServerHost();
    ReservedHostNames names = serverWide ? serverHostNames : host.getAcl().hostNames;
    String skeleton = host.getNameSkeleton();
    if (names.reserveName(host.getIdentity().requestedName(), skeleton)) {
      // By prefix, since the host may have taken a name that was assigned, such as "Ada (2)".
      Predicate<BoardAuthorization> affected =
          other ->
              !other.getPrincipal().isServerHost() && skeleton.startsWith(other.getNameSkeleton());
      (serverWide ? aclsByBoardId.values() : List.of(host.getAcl()))
          .forEach(acl -> acl.notifyPlayers(affected));
    }
  }

  boolean isServerHostName(String skeleton) {
    return serverHostNames.containsSkeleton(skeleton);
  }

  void recordDeparture(BoardAuthorization authorization) {
    synchronized (departures) {
      departures.add(authorization);
      if (departures.size() > MAX_DEPARTED_PLAYERS) {
        BoardAuthorization oldest = departures.remove();
        oldest.getAcl().evictDeparted(oldest);
      }
    }
  }

  BoardPolicy.GuestAccess getGuestPolicy() {
    return guests;
  }

  public static ErrorInfo createNotInvitedError(ClientPrincipal principal) {
    return principal.invite() == null
        ? new ErrorInfo(ErrorCode.NO_KEY, "This server requires an invite link")
        : new ErrorInfo(ErrorCode.OTHER_BOARD, "Your invite link is for another board");
  }

  /** A revoked invite is restored without its role, and is never active. */
  private AccessRepository.StoredInvite restoreInvite(long inviteId) {
    return inviteId == ClientPrincipal.OWNER_INVITE.id()
        ? ClientPrincipal.OWNER_INVITE
        : Objects.requireNonNullElse(
            inviteService.findById(inviteId),
            new AccessRepository.StoredInvite(inviteId, "", null, Role.VIEWER, ""));
  }

  public BoardAcl getOrCreateAcl(long boardId) {
    return aclsByBoardId.computeIfAbsent(
        boardId, _ -> new BoardAcl(this, boardId, new ReservedHostNames(repository, boardId)));
  }
}
