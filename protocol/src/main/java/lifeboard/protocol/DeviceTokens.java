package lifeboard.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Creates and parses tokens of the form {@code DEVICE--CONNECTION}, where {@code DEVICE} is a
 * secret of 32 lowercase hexadecimal digits. Tokens with the same device secret are separate
 * players that share role overrides and an edit quota.
 */
public final class DeviceTokens {
  private static final int SECRET_BYTES = 16;
  private static final int SECRET_LENGTH = 2 * SECRET_BYTES;

  private DeviceTokens() {}

  /** Returns a new random token whose device secret is the first 16 bytes of {@code secret}. */
  public static String createToken(byte[] secret) {
    return HexFormat.of().formatHex(secret, 0, SECRET_BYTES) + "--" + UUID.randomUUID();
  }

  /** Returns a token with the device secret of {@code token}, determined by {@code label}. */
  public static String deriveToken(String token, String label) {
    return token.substring(0, SECRET_LENGTH) + "--" + UUID.nameUUIDFromBytes(label.getBytes(UTF_8));
  }

  /**
   * Returns a new token of another device, whose secret is determined by that of {@code token} and
   * by {@code label}.
   */
  public static String createDerivedDeviceToken(String token, String label) {
    UUID secret =
        UUID.nameUUIDFromBytes(
            (requireNonNullElse(findDeviceSecret(token), token) + label).getBytes(UTF_8));
    return createToken(HexFormat.of().parseHex(secret.toString().replace("-", "")));
  }

  /** Returns the device secret of {@code token}, or null if it has none. */
  public static @Nullable String findDeviceSecret(String token) {
    return token.matches("[0-9a-f]{" + SECRET_LENGTH + "}--.+")
        ? token.substring(0, SECRET_LENGTH)
        : null;
  }
}
