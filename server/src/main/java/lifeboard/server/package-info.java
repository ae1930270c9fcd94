/**
 * The server's entry point: its options, startup, listening sockets and shutdown. Startup and
 * shutdown block the calling thread.
 */
@NullMarked
package lifeboard.server;

import org.jspecify.annotations.NullMarked;
