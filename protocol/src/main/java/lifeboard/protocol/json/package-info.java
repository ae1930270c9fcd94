/**
 * The JSON encoding of messages and HTTP bodies, with strict decoding. A {@link
 * lifeboard.protocol.json.MessageEnvelope} is used by one thread at a time; everything else is
 * stateless.
 */
@NullMarked
package lifeboard.protocol.json;

import org.jspecify.annotations.NullMarked;
