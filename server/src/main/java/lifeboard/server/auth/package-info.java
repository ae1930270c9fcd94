/**
 * Authentication and authorization. A key yields a {@link lifeboard.server.auth.ClientPrincipal},
 * and a principal and a board yield a {@link lifeboard.server.auth.BoardAuthorization}. Any thread
 * may call these classes.
 */
@NullMarked
package lifeboard.server.auth;

import org.jspecify.annotations.NullMarked;
