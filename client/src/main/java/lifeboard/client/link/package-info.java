/**
 * The headless client library: a connection to a board, and a replica of its state.
 *
 * <p>Bots use the blocking {@link lifeboard.client.link.BotLink}, and user interfaces use the
 * non-blocking {@link lifeboard.client.link.BoardClient}. {@link lifeboard.client.link.BoardsApi}
 * and {@link lifeboard.client.link.InvitesApi} use HTTP and do not join a board. These classes are
 * thread-safe. All other mutable state is confined to a client's event loop.
 */
@NullMarked
package lifeboard.client.link;

import org.jspecify.annotations.NullMarked;
