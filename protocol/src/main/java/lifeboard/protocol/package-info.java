/**
 * The messages between clients and servers, as records, and the permissions that both sides
 * evaluate. docs/protocol.md is the reference. All types are immutable.
 */
@NullMarked
package lifeboard.protocol;

import org.jspecify.annotations.NullMarked;
