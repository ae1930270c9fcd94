/**
 * The WebSocket transport: frames, heartbeats, backpressure and direct writes. Runs on the
 * connection's event loop, except that worker threads decode large messages.
 */
@NullMarked
package lifeboard.server.net.websocket;

import org.jspecify.annotations.NullMarked;
