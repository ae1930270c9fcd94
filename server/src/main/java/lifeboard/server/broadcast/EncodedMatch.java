package lifeboard.server.broadcast;

import java.util.Map;
import lifeboard.protocol.MatchBank;

/**
 * The latest messages of a board's match.
 *
 * @param banksBySeat has only seats that {@code status} lists, because a client drops any other
 *     bank
 */
public record EncodedMatch(
    EncodedMessage status, EncodedMessage score, Map<Long, MatchBank> banksBySeat) {}
