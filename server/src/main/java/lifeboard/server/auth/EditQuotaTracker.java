package lifeboard.server.auth;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.limit.TokenBucket;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the remaining edit quota of each editor of a board. Thread-safe.
 *
 * <p>Connections share a bucket if they have the same device secret or, without one, the same
 * invite, address and name. An address alone never identifies an editor, since a whole class may
 * share one.
 */
final class EditQuotaTracker {
  /**
   * With this many partly spent buckets abandoned at one address, an editor who connects from it
   * afterwards takes one over. This stops a script from refilling by changing its identity.
   */
  private static final int MAX_ABANDONED_PER_ADDRESS = 8;

  private sealed interface EditorKey {}

  private record DeviceKey(long deviceId) implements EditorKey {}

  private record NameKey(@Nullable Long inviteId, String address, String nameSkeleton)
      implements EditorKey {}

  private record Account(TokenBucket bucket, BoardAuthorization lastEditor, long lastUsedNanos) {}

  private final LongPredicate isConnected;
  private final Map<EditorKey, Account> accounts = new HashMap<>();
  private int cellsPerMinute;

  EditQuotaTracker(LongPredicate isConnected) {
    this.isConnected = isConnected;
  }

  /**
   * Deducts {@code chargedCount} from the editor's quota, or throws {@link Refusal} if less than
   * {@code cellCount} remains.
   */
  synchronized void chargeQuota(
      BoardAuthorization editor,
      long cellCount,
      long chargedCount,
      int quotaPerMinute,
      long nowNanos) {
    if (quotaPerMinute != cellsPerMinute) {
      cellsPerMinute = quotaPerMinute;
      accounts.clear();
    }
    if (cellsPerMinute == 0) {
      return;
    }
    EditorKey key = createKey(editor);
    Account account = accounts.get(key);
    TokenBucket bucket = account != null ? account.bucket() : acquireBucket(editor, nowNanos);
    accounts.put(key, new Account(bucket, editor, nowNanos));
    if (bucket.getAvailableTokens(nowNanos) < (double) cellCount
        || !bucket.tryConsume((double) chargedCount, nowNanos)) {
      long retrySeconds =
          (long)
              Math.ceil(
                  ((double) cellCount - bucket.getAvailableTokens(nowNanos)) * 60 / cellsPerMinute);
      throw new Refusal(
          ErrorCode.OVER_ALLOWANCE,
          String.format(
              Locale.ROOT,
              "Editors can change %,d cells per minute on this board, and this edit changes %,d%s",
              cellsPerMinute,
              cellCount,
              cellCount > cellsPerMinute ? "" : ". Try again in " + retrySeconds + " s"));
    }
  }

  private static EditorKey createKey(BoardAuthorization editor) {
    return editor.getIdentity().hasDevice()
        ? new DeviceKey(editor.getIdentity().subjectId())
        : new NameKey(
            editor.getPrincipal().getInviteId(),
            editor.getPrincipal().address(),
            editor.getNameSkeleton());
  }

  /** Returns the bucket of an editor who has returned under another key, or else a full one. */
  private TokenBucket acquireBucket(BoardAuthorization editor, long nowNanos) {
    accounts.values().removeIf(account -> account.bucket().isFull(nowNanos));
    List<Account> abandoned =
        accounts.values().stream().filter(account -> isAbandonedBefore(account, editor)).toList();
    Optional<Account> previous =
        accounts.values().stream()
            .filter(account -> account.lastEditor().getPlayerId() == editor.getPlayerId())
            .findAny()
            .or(() ->
                abandoned.stream()
                    .filter(account ->
                        account.lastEditor().getNameSkeleton().equals(editor.getNameSkeleton()))
                    .findAny())
            .or(() ->
                abandoned.size() < MAX_ABANDONED_PER_ADDRESS
                    ? Optional.empty()
                    : abandoned.stream()
                        .max(
                            Comparator.comparingDouble(
                                account -> account.bucket().getAvailableTokens(nowNanos))));
    previous.ifPresent(accounts.values()::remove);
    return previous
        .map(Account::bucket)
        .orElseGet(() -> new TokenBucket(cellsPerMinute / 60.0, cellsPerMinute, nowNanos));
  }

  /** Returns whether {@code editor} could be the account's owner on a later connection. */
  private boolean isAbandonedBefore(Account account, BoardAuthorization editor) {
    ClientPrincipal principal = account.lastEditor().getPrincipal();
    return principal.equals(editor.getPrincipal())
        && !isConnected.test(account.lastEditor().getPlayerId())
        && editor.getCreatedAtNanos() - account.lastUsedNanos() >= 0;
  }
}
