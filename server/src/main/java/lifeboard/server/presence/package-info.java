/**
 * Who is on a board and what they are doing: cursors, views, drafts, chat and recent actions. It is
 * not stored. Any thread may call {@link lifeboard.server.presence.PresenceTracker}, which
 * publishes its batches on the timer thread.
 */
@NullMarked
package lifeboard.server.presence;

import org.jspecify.annotations.NullMarked;
