/**
 * Starts Netty, and builds each connection's pipeline from the handlers in the subpackages.
 * Handlers run on their channel's event loop, and pass slow work to the worker pools.
 */
@NullMarked
package lifeboard.server.net;

import org.jspecify.annotations.NullMarked;
