package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.server.memory.LeasePriority;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries. They change nothing, so they are neither deduplicated nor journaled. Confined to
 * the tick thread.
 */
final class QueryHandler {
  /** The result of {@code locate}. {@code box} is null but for the whole of a 3-D board. */
  private record Bounds(Rect area, @Nullable Cuboid box) {}

  private final BoardState board;
  private final BoardStoreView storeView;
  private final TickThread tickThread;
  private final AmendmentPlanner planner;

  QueryHandler(BoardContext context, AmendmentPlanner planner) {
    this.planner = planner;
    board = context.board();
    storeView = context.storeView();
    tickThread = context.tickThread();
  }

  /** Replies to {@code request}, and then runs {@code onFinished} on the tick thread. */
  void answerQuery(
      CommandRequest request,
      Command.Query query,
      AmendmentReplay.@Nullable Result replayed,
      Runnable onFinished) {
    long generation = board.getGeneration();
    long moment = board.getMoment();
    LeasePriority priority = LeasePriority.of(request.player().role());
    Consumer<Bounds> replyWithBounds =
        bounds ->
            request
                .reply()
                .accept(
                    new ServerMessage.Ack(
                        request.id(), generation, moment, bounds.area(), null, null, bounds.box()));
    switch (query) {
      case Command.History history ->
          replyWhenDone(
              request,
              storeView.readTimeline(history, priority),
              timeline ->
                  request
                      .reply()
                      .accept(
                          new ServerMessage.Ack(request.id(), generation, moment, null, timeline)),
              onFinished);
      case Command.Locate locate when locate.at() != null ->
          replyWhenDone(
              request,
              storeView.readMoment(
                  locate.at(), priority, replay -> computeBounds(replay.getLife(), locate)),
              bounds -> {
                bounds.close();
                replyWithBounds.accept(bounds.value());
              },
              onFinished);
      case Command.PreviewRevert _ -> {
        answerPreview(request, replayed);
        onFinished.run();
      }
      case Command.Locate locate -> {
        ErrorInfo loadError = board.getLoadError();
        if (loadError == null) {
          try {
            replyWithBounds.accept(computeBounds(board.getLife(), locate));
          } catch (Refusal e) {
            request.reject(e.getErrorInfo());
          }
        } else {
          request.reject(loadError);
        }
        onFinished.run();
      }
    }
  }

  private void answerPreview(CommandRequest request, AmendmentReplay.@Nullable Result replayed) {
    try {
      request.authorization().checkCommand(request.command());
      var revert = (Amendment.Activation) requireNonNull(planner.planAmendment(request));
      if (!(planner.computePatch(revert, replayed) instanceof EditPlan.Patch(Cells delta, _, _))) {
        throw new Refusal(
            ErrorCode.TOO_LARGE,
            "The revert changes too many cells to preview, but it can be applied");
      }
      Cells before = delta.readStatesFrom(board.getLife());
      Cells after = before.xor(delta);
      Rule rule = board.getLife().getRule();
      RevertPreview preview =
          RevertPreview.of(
              board.getGeneration(),
              revert.edits().size(),
              CellRules.removeColours(after, rule),
              CellRules.removeColours(before.subtract(after), rule));
      preview = board.getLife().getGeometry().isVolume() ? preview.withCountsOnly() : preview;
      request
          .reply()
          .accept(
              new ServerMessage.Ack(
                  request.id(), board.getGeneration(), board.getMoment(), null, null, preview));
    } catch (Refusal e) {
      request.reject(e.getErrorInfo());
    }
  }

  private <T> void replyWhenDone(
      CommandRequest request, CompletableFuture<T> future, Consumer<T> reply, Runnable onFinished) {
    Executor executor = request.isExpensive() ? tickThread::executeExpensive : tickThread;
    Futures.whenDone(
        future,
        executor,
        reply.andThen(_ -> onFinished.run()),
        error -> {
          request.reject(error);
          onFinished.run();
        });
  }

  private static Bounds computeBounds(Life life, Command.Locate locate) {
    Geometry geometry = life.getGeometry();
    SliceCommands.checkSlice(locate, geometry);
    Slice slice = locate.slice();
    Rect area = locate.area();
    if (slice != null) {
      BlockSource cells = slice.createView(geometry, life);
      return new Bounds((area == null ? cells : Cells.copyOf(cells, area)).computeBounds(), null);
    } else if (geometry.isVolume()) {
      Cuboid box = Volumes.computeBounds(life, geometry);
      return new Bounds(new Rect(box.x(), box.y(), box.width(), box.height()), box);
    }
    return new Bounds((area == null ? life : life.copyArea(area)).computeBounds(), null);
  }
}
