package lifeboard.protocol;

import java.util.List;
import java.util.stream.Stream;

/**
 * {@link Permissions}, evaluated for a client that has {@link Feature#DENIALS}. It replaces the
 * previous list.
 */
public record Denials(List<Denial> denials) implements ServerMessage {
  /** A permission that the player lacks, with text for the user. */
  public record Denial(Permission permission, String reason) {}

  public static Denials of(Permissions permissions) {
    return new Denials(
        Stream.of(Permission.values())
            .flatMap(permission ->
                permissions.findDenial(permission).stream()
                    .map(error -> new Denial(permission, error.message())))
            .toList());
  }
}
