package lifeboard.server.auth;

import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.SequencedMap;
import lifeboard.protocol.TextValidator;
import lifeboard.server.storage.AccessRepository;
import org.jspecify.annotations.Nullable;

/**
 * The names that the hosts of one board, or the server hosts, have used. The least recently used is
 * evicted first. Thread-safe.
 */
final class ReservedHostNames {
  private static final int MAX_SERVER_NAMES = 64;
  private static final int MAX_BOARD_NAMES = 16;
  private static final SpoofChecker SPOOF_CHECKER = new SpoofChecker.Builder().build();

  private final AccessRepository repository;
  private final @Nullable Long boardId;
  private final SequencedMap<String, String> namesBySkeleton = new LinkedHashMap<>();

  /** {@code boardId} is null for server hosts. */
  ReservedHostNames(AccessRepository repository, @Nullable Long boardId) {
    this.repository = repository;
    this.boardId = boardId;
  }

  /**
   * Returns a string that is equal for names that look alike: the confusable skeleton of Unicode
   * UTS #39, ignoring case, spaces and invisible characters.
   */
  static String computeSkeleton(String name) {
    String visible =
        TextValidator.removeInvisible(Normalizer.normalize(name, Normalizer.Form.NFKC))
            .replace(" ", "");
    // Lowercasing yields letters, such as "m", that have a skeleton of their own.
    return SPOOF_CHECKER.getSkeleton(SPOOF_CHECKER.getSkeleton(visible).toLowerCase(Locale.ROOT));
  }

  /** Adds a name that was read from the store. */
  synchronized void addStoredName(String name) {
    namesBySkeleton.put(computeSkeleton(name), name);
  }

  /** Reserves and stores {@code name}. Returns false if it was reserved already. */
  synchronized boolean reserveName(String name, String skeleton) {
    String existing = namesBySkeleton.get(skeleton);
    namesBySkeleton.putLast(skeleton, existing == null ? name : existing);
    if (existing == null) {
      repository.addHostName(new AccessRepository.HostName(boardId, name));
    }
    if (namesBySkeleton.size() > (boardId == null ? MAX_SERVER_NAMES : MAX_BOARD_NAMES)) {
      repository.removeHostName(
          new AccessRepository.HostName(boardId, namesBySkeleton.pollFirstEntry().getValue()));
    }
    return existing == null;
  }

  synchronized boolean containsSkeleton(String skeleton) {
    return namesBySkeleton.containsKey(skeleton);
  }
}
