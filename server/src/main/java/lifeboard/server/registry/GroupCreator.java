package lifeboard.server.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.board.BoardActor;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.storage.AccessRepository.StoredGroup;
import lifeboard.server.storage.Snapshot;
import lifeboard.server.storage.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Creates the groups of one request: all of them, or none. It blocks, so it runs on a worker
 * thread.
 *
 * @param host the requester's authorization for the parent board
 * @param chargedInviteId the invite whose quota the boards count against
 * @param withInvites whether each group gets an invite for editors
 */
public record GroupCreator(
    BoardRegistry registry, BoardAuthorization host, long chargedInviteId, boolean withInvites) {
  private static final Logger LOG = LoggerFactory.getLogger(GroupCreator.class);

  /**
   * Copies {@code parent} to {@code count} boards named {@code prefix}-N. The numbers continue
   * after those of its existing groups. Throws {@link Refusal}, possibly inside a {@link
   * CompletionException}.
   */
  public void createGroups(BoardActor parent, int count, String prefix) {
    List<StoredGroup> existing = registry.getGroupService().listGroups(host.getBoardId());
    if (existing.size() + count > Limits.MAX_GROUPS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A board can have at most %d groups, and has %d"
              .formatted(Limits.MAX_GROUPS, existing.size()));
    }
    int firstNumber = existing.stream().mapToInt(StoredGroup::number).max().orElse(0) + 1;
    List<String> names =
        IntStream.range(firstNumber, firstNumber + count)
            .mapToObj(number -> formatName(prefix, number))
            .toList();
    names.forEach(name -> registry.checkCanCreate(name, chargedInviteId, count));
    AuthService authService = registry.getDependencies().authService();
    if (withInvites) {
      authService.getInviteService().checkCanCreate(host.getPrincipal(), count);
    }
    List<Long> boardIds = new ArrayList<>();
    try (LeasedValue<Snapshot> copy =
        parent.copySnapshot(null, null, LeasePriority.COMMAND, () -> {}).join()) {
      List<StoredGroup> groups = new ArrayList<>();
      for (String name : names) {
        long boardId =
            registry
                .createCopy(
                    parent, copy.value(), name, host.getIdentity().requestedName(), chargedInviteId)
                .join();
        boardIds.add(boardId);
        Long inviteId =
            withInvites
                ? authService
                    .getInviteService()
                    .createInvite(host.getPrincipal(), boardId, Role.EDITOR, name)
                    .join()
                    .id()
                : null;
        groups.add(
            new StoredGroup(boardId, host.getBoardId(), firstNumber + groups.size(), inviteId));
      }
      authService.getGroupDirectory().addGroups(groups).join();
    } catch (CompletionException | Refusal | StorageException e) {
      boardIds.forEach(this::discardBoard);
      throw e;
    }
  }

  private static String formatName(String prefix, int number) {
    String suffix = "-" + number;
    return prefix.substring(0, Math.min(prefix.length(), Limits.MAX_NAME_LENGTH - suffix.length()))
        + suffix;
  }

  private void discardBoard(long boardId) {
    try {
      registry.deleteBoard(boardId).thenCompose(_ -> registry.purgeBoard(boardId)).join();
    } catch (CompletionException e) {
      LOG.warn("Board {} remains from a failed request for groups: {}", boardId, e.getMessage());
    }
  }
}
