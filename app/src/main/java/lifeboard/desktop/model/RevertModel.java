package lifeboard.desktop.model;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import lifeboard.protocol.Command;
import lifeboard.protocol.RevertPreview;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * A revert that a host is previewing. The preview describes one generation, so the view is frozen
 * on that generation, and leaving it cancels the revert. Swing thread only.
 */
public final class RevertModel {

  /**
   * The edits to revert.
   *
   * @param authorName the name of the player who made them
   */
  public record Target(String authorName, Command.Revert command) {

    public static Target ofEdit(String authorName, long editMoment) {
      return new Target(authorName, new Command.Revert(null, null, editMoment));
    }

    /** Selects a player's edits from {@code fromMoment} on, or all of them if it is null. */
    public static Target ofPlayer(String authorName, long playerId, @Nullable Long fromMoment) {
      return new Target(authorName, new Command.Revert(playerId, fromMoment, null));
    }
  }

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private @Nullable Target target;
  private @Nullable RevertPreview preview;
  private String errorMessage = "";

  /** Incremented by each change of target, so that the response to an earlier one is ignored. */
  private long requestId;

  public RevertModel(BoardViewModel viewModel, CommandSender commandSender, Notifier notifier) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    viewModel.addListener(this::cancelIfStale);
  }

  /** Returns null unless a revert is being previewed. */
  public @Nullable Target getTarget() {
    return target;
  }

  /** Returns null while the server computes the preview, and if it has refused to. */
  public @Nullable RevertPreview getPreview() {
    return preview;
  }

  /** Returns why the server refused the preview; empty if it has not. */
  public String getErrorMessage() {
    return errorMessage;
  }

  /** Requests a preview of reverting {@code newTarget}. The board does not change. */
  public void requestPreview(Target newTarget) {
    setTarget(newTarget);
    long expectedRequestId = requestId;
    Command.Revert command = newTarget.command();
    commandSender.send(
        new Command.PreviewRevert(command.player(), command.from(), command.edit()),
        ack -> {
          if (requestId == expectedRequestId) {
            viewModel.freezeAt(requireNonNull(ack.preview()).generation());
            preview = ack.preview();
            viewModel.refreshState();
          }
        },
        error -> {
          if (requestId == expectedRequestId) {
            errorMessage = TextFormats.toSentence(error.message());
            viewModel.refreshState();
          }
        });
    viewModel.refreshState();
  }

  /** Sends the previewed revert, and returns to the live board. Requires a preview. */
  public void confirmRevert() {
    Target confirmed = requireNonNull(target);
    String editCount = TextFormats.formatCount(requireNonNull(preview).editCount(), "edit");
    cancelRevert();
    commandSender.send(
        confirmed.command(),
        _ ->
            notifier.showInfo(
                "Reverted " + editCount + " by " + confirmed.authorName() + ".",
                new NotificationAction("Undo", () -> commandSender.send(new Command.Undo()))));
  }

  public void cancelRevert() {
    setTarget(null);
    viewModel.returnToLive();
    viewModel.refreshState();
  }

  private void cancelIfStale() {
    boolean leftPreview =
        preview != null && !Objects.equals(viewModel.getFrozenGeneration(), preview.generation());
    if (target != null
        && (leftPreview || viewModel.findDenialReason(target.command()).isPresent())) {
      setTarget(null);
    }
  }

  private void setTarget(@Nullable Target newTarget) {
    target = newTarget;
    preview = null;
    errorMessage = "";
    requestId++;
  }
}
