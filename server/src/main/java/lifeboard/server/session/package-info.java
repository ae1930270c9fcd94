/**
 * The server's side of one client's protocol session, independent of the transport. Runs on that
 * client's event loop.
 */
@NullMarked
package lifeboard.server.session;

import org.jspecify.annotations.NullMarked;
