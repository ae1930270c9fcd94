package lifeboard.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Locale;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import lifeboard.client.link.BoardAddress;
import lifeboard.protocol.DeviceTokens;

/**
 * The identity that all windows and scripts of one user account share, so that an assigned role and
 * the edit quota persist across processes. Thread-safe.
 */
public final class DeviceIdentity {
  private static final String SECRET_KEY = "device secret";
  private static final String ALGORITHM = "HmacSHA256";

  private final String secret;

  /** Reads the secret, or creates and stores it. Blocks on the disk. */
  public DeviceIdentity(SettingsStore settingsStore) {
    secret = settingsStore.getOrStore(SECRET_KEY, UUID.randomUUID().toString());
  }

  /**
   * Returns the token of a new player. Its device secret is derived from the origin of {@code
   * server}, so one server cannot use it to pose as this user on another.
   */
  public String createTokenForServer(BoardAddress server) {
    return createToken(server.formatOrigin().toLowerCase(Locale.ROOT));
  }

  /**
   * Returns the token of a new player of the local boards, whose server has another port in each
   * run.
   */
  public String createTokenForLocalServer() {
    return createToken("local");
  }

  private String createToken(String scope) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
      return DeviceTokens.createToken(mac.doFinal(scope.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new LinkageError("The Java runtime lacks the required algorithm " + ALGORITHM, e);
    }
  }
}
