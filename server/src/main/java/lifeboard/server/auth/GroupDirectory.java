package lifeboard.server.auth;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.AccessRepository.StoredGroup;
import org.jspecify.annotations.Nullable;

/** Records which boards are groups of which parent board, including deleted ones. Thread-safe. */
public final class GroupDirectory {
  private final AccessRepository repository;
  private final Map<Long, StoredGroup> groupsByBoardId = new ConcurrentHashMap<>();

  GroupDirectory(AccessRepository repository) {
    this.repository = repository;
    repository.getInitialGroups().forEach(group -> groupsByBoardId.put(group.boardId(), group));
  }

  /** Returns null if the board is not a group. */
  public @Nullable Long findParentId(long boardId) {
    StoredGroup group = groupsByBoardId.get(boardId);
    return group == null ? null : group.parentId();
  }

  /** Returns the id of a group's parent, or {@code boardId} for any other board. */
  public long getRootId(long boardId) {
    Long parentId = findParentId(boardId);
    return parentId == null ? boardId : parentId;
  }

  /** Returns the groups of a board, oldest first. */
  public List<StoredGroup> listGroups(long parentId) {
    return groupsByBoardId.values().stream()
        .filter(group -> group.parentId() == parentId)
        .sorted(Comparator.comparingLong(StoredGroup::boardId))
        .toList();
  }

  /** Adds {@code groups} in one transaction. They take effect once it is committed. */
  public CompletableFuture<Void> addGroups(List<StoredGroup> groups) {
    return repository
        .addGroups(groups)
        .thenRun(() -> groups.forEach(group -> groupsByBoardId.put(group.boardId(), group)));
  }

  /** The groups of a purged parent become ordinary boards. */
  void removeBoard(long boardId) {
    groupsByBoardId
        .values()
        .removeIf(group -> group.boardId() == boardId || group.parentId() == boardId);
  }
}
