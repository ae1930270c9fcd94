package lifeboard.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The group board that a host is showing to everybody, for a client that has {@link
 * Feature#GROUPS}. Both components are null when the host has stopped showing it.
 */
public record ShownGroup(@Nullable String board, @Nullable BoardPicture picture)
    implements ServerMessage {
  public static final ShownGroup NONE = new ShownGroup(null, null);
}
