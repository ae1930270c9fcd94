/**
 * The HTTP API and the static files, with one request per connection. Requests are handled on the
 * event loop, and patterns are transferred on worker threads.
 */
@NullMarked
package lifeboard.server.net.http;

import org.jspecify.annotations.NullMarked;
