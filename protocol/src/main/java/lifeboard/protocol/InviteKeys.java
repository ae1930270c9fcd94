package lifeboard.protocol;

import java.security.SecureRandom;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Generates and parses invite keys, such as ABCD-EFGH-JKMN. A key is the secret in an invite link,
 * and is short enough to type.
 */
public final class InviteKeys {
  /** Crockford's base 32, in which no two characters look alike. Twelve of them hold 60 bits. */
  private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  private static final int KEY_LENGTH = 12;

  private InviteKeys() {}

  public static String generateKey() {
    return parse(
        new SecureRandom()
            .ints(KEY_LENGTH, 0, ALPHABET.length())
            .mapToObj(i -> ALPHABET.substring(i, i + 1))
            .collect(Collectors.joining()));
  }

  /**
   * Returns the canonical form of the key in {@code text}, ignoring case, spaces and dashes; null
   * if it is not a key.
   */
  public static @Nullable String tryParse(String text) {
    String normalised =
        text.toUpperCase(Locale.ROOT)
            .replaceAll("[\\s\\p{Z}\\p{Pd}]", "")
            .replace('O', '0')
            .replace('I', '1')
            .replace('L', '1');
    return normalised.length() == KEY_LENGTH
            && normalised.chars().allMatch(character -> ALPHABET.indexOf(character) >= 0)
        ? String.join(
            "-", normalised.substring(0, 4), normalised.substring(4, 8), normalised.substring(8))
        : null;
  }

  /**
   * Like {@link #tryParse}, but throws {@link IllegalArgumentException}. The message omits {@code
   * text}, which may be a secret.
   */
  public static String parse(String text) {
    String key = tryParse(text);
    if (key == null) {
      throw new IllegalArgumentException(
          "An invite code has 12 letters and digits, such as ABCD-EFGH-JKMN");
    }
    return key;
  }
}
