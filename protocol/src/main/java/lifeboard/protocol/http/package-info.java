/**
 * The JSON bodies and custom headers of the HTTP API. Component names are JSON field names. All
 * types are immutable.
 */
@NullMarked
package lifeboard.protocol.http;

import org.jspecify.annotations.NullMarked;
