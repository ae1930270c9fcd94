package lifeboard.server.auth;

/**
 * The identity derived from a client's token and name.
 *
 * @param subjectId the key of role overrides: the ID of the token's device secret or, if it has
 *     none, {@code playerId}
 * @param requestedName the name that the client asked for; see {@link BoardAuthorization#claimName}
 */
public record PlayerIdentity(long playerId, long subjectId, String requestedName) {
  boolean hasDevice() {
    return subjectId != playerId;
  }
}
