package lifeboard.protocol;

/**
 * The cells that one seat can spend. It is sent only to that seat's connections, which compute the
 * balance of later generations from it.
 *
 * @param seat the {@link MatchStatus.Seat#id}
 * @param team the seat's colour
 * @param balance the cells in the bank at {@code generation}
 * @param refill the cells added in each generation
 * @param capacity the balance at which the refill stops
 */
public record MatchBank(
    long seat, int team, long generation, double balance, double refill, double capacity)
    implements ServerMessage {}
