package lifeboard.server.presence;

import lifeboard.protocol.Presence;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * One update from a {@link PresenceTracker}.
 *
 * @param playerList null if the previous batch's list still applies; never null in the first batch
 * @param incremental the changes since the previous batch
 * @param full the whole state, for a subscriber that lacks the previous batch
 */
public record PresenceBatch(
    ServerMessage.@Nullable Players playerList, Presence incremental, Presence full) {}
