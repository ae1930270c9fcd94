package lifeboard.cli.args;

import java.util.List;
import java.util.Map;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.protocol.InviteKeys;

/** Keeps invite keys out of the process list, and out of error messages, which may be logged. */
public final class KeyRedactor {
  private static final String REDACTED_KEY = "[key]";

  /** A mistyped key still reveals most of the secret, so any fragment this long is redacted. */
  private static final int MIN_REDACTED_LENGTH = 8;

  /** The launcher passes this in place of an argument that may contain a key. */
  private static final String HIDDEN_ARGUMENT = "[hidden]";

  private KeyRedactor() {}

  /** Replaces each argument that the launcher moved to {@code LIFEBOARD_ARGUMENT_<index>}. */
  public static String[] restoreHiddenArguments(
      String[] arguments, Map<String, String> environment) {
    String[] restored = arguments.clone();
    for (int index = 0; index < restored.length; index++) {
      if (restored[index].equals(HIDDEN_ARGUMENT)) {
        restored[index] = environment.getOrDefault("LIFEBOARD_ARGUMENT_" + index, HIDDEN_ARGUMENT);
      }
    }
    return restored;
  }

  /** Returns {@code message} with every possible key in {@code arguments} redacted. */
  public static String redactKeys(String message, List<String> arguments) {
    String redacted = message;
    for (String argument : arguments) {
      String candidateKey = argument.replaceFirst("^.*#|^-[^=]*=|^\\S{5,}\\s+", "").strip();
      if (InviteKeys.tryParse(candidateKey) != null
          ? !candidateKey.startsWith("-")
          : isLinkFragment(argument, candidateKey)) {
        redacted = redacted.replace(candidateKey, REDACTED_KEY);
      }
    }
    return redacted;
  }

  private static boolean isLinkFragment(String argument, String candidateKey) {
    return argument.contains("#")
        && candidateKey.length() >= MIN_REDACTED_LENGTH
        && PatternFormat.forFileName(candidateKey).isEmpty();
  }
}
