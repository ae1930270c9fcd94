package lifeboard.server.history;

import java.util.List;
import lifeboard.server.storage.EditPosition;

/**
 * How to compute {@code generation} as the edit list had it at {@code boardMoment}.
 *
 * @param start a stored moment that no later amendment reaches before, with its generation
 * @param edits the active edits after {@code start}, in order
 */
public record ListReplayPlan(
    EditPosition start, List<? extends ListedEdit> edits, long generation, long boardMoment) {}
