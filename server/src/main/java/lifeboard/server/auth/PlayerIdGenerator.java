package lifeboard.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.protocol.DeviceTokens;
import org.jspecify.annotations.Nullable;

/**
 * Generates player IDs and public board IDs. A token always yields the same ID, and cannot be
 * recovered from it. Thread-safe.
 */
public final class PlayerIdGenerator {
  /** IDs derived from tokens are in [2^52, 2^53), which a JavaScript number represents exactly. */
  private static final long MIN_PERSISTENT_ID = 1L << 52;

  private final byte[] secret;

  /** Differs between data directories, whose numeric board IDs overlap. */
  private final String boardIdPrefix;

  private final AtomicLong lastAnonymousId;

  /**
   * IDs without a token start above {@code lastAnonymousId}, so that none owns an earlier run's
   * edits.
   */
  public PlayerIdGenerator(byte[] secret, long lastAnonymousId) {
    this.lastAnonymousId = new AtomicLong(lastAnonymousId);
    this.secret = secret;
    // No token contains a space, so this hash is no player's ID.
    boardIdPrefix = Long.toHexString(generateId("board id")) + "-";
  }

  /** Returns whether {@code id} identifies the same player after a restart. */
  public static boolean isPersistent(long id) {
    return id >= MIN_PERSISTENT_ID;
  }

  PlayerIdentity identifyPlayer(@Nullable String token, String name) {
    long playerId = generateId(token);
    String deviceSecret = token == null ? null : DeviceTokens.findDeviceSecret(token);
    return new PlayerIdentity(
        playerId, deviceSecret == null ? playerId : generateId(deviceSecret), name);
  }

  /**
   * Returns the {@code boardId} that clients are given for the board with the numeric {@code id}.
   */
  public String formatBoardId(long id) {
    return boardIdPrefix + id;
  }

  /** Inverts {@link #formatBoardId}. Empty if {@code boardId} is not from this data directory. */
  public OptionalLong parseBoardId(String boardId) {
    return boardId.matches(boardIdPrefix + "\\d{1,18}")
        ? OptionalLong.of(Long.parseLong(boardId.substring(boardIdPrefix.length())))
        : OptionalLong.empty();
  }

  /** If {@code token} is null, returns an ID that is unique until the server stops. */
  public long generateId(@Nullable String token) {
    if (token == null) {
      return lastAnonymousId.incrementAndGet();
    }
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(secret);
      return MIN_PERSISTENT_ID
          + Math.floorMod(
              ByteBuffer.wrap(digest.digest(token.getBytes(UTF_8))).getLong(), MIN_PERSISTENT_ID);
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("SHA-256 is required of every Java platform", e);
    }
  }
}
