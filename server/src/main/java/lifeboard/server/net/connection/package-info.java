/**
 * What HTTP and WebSocket connections share: the endpoint's services, the remote peer, control of
 * reading, and closing. The worker pools are thread-safe; per-connection state belongs to the
 * connection's event loop.
 */
@NullMarked
package lifeboard.server.net.connection;

import org.jspecify.annotations.NullMarked;
