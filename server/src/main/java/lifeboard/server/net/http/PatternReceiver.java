package lifeboard.server.net.http;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletionException;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternCollection;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.ReadOptions;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.board.BoardActor;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.WorkerPools;
import lifeboard.server.storage.StorageException;

/** Reads a pattern file from a request body on a worker thread, within the memory budget. */
final class PatternReceiver {
  /** Runs on the worker thread, and responds. What it throws is sent as the error. */
  @FunctionalInterface
  interface PatternHandler {
    /** {@code lease} covers the pattern's memory until this returns, and may be reduced. */
    void handlePattern(Pattern pattern, BoardActor board, Lease lease);
  }

  private final RequestContext context;
  private final BoardAuthorization authorization;
  private final long maxCellBytes;
  private volatile boolean isBodyRead;

  private PatternReceiver(RequestContext context, BoardAuthorization authorization) {
    this.context = context;
    this.authorization = authorization;
    maxCellBytes = WorkerPools.getMaxUploadCellBytes(authorization.getPermissions());
  }

  static void receivePattern(
      RequestContext context, BoardAuthorization authorization, PatternHandler handler) {
    PatternReceiver receiver = new PatternReceiver(context, authorization);
    RequestBodyInputStream body = RequestBodyInputStream.of(context);
    try {
      context
          .getEndpoint()
          .workers()
          .submitTransfer(
              context.peer(),
              authorization.getPermissions(),
              receiver.maxCellBytes / 2,
              () -> receiver.readAndHandle(body, handler));
    } catch (Refusal e) {
      body.close();
      throw e;
    }
  }

  private void readAndHandle(RequestBodyInputStream body, PatternHandler handler) {
    try (body;
        Lease lease = acquireMemory(maxCellBytes)) {
      Pattern pattern = readPattern(body);
      isBodyRead = true;
      handler.handlePattern(
          pattern, context.getRegistry().openBoard(authorization.getBoardId()).join(), lease);
    } catch (IOException _) {
      Channels.close(context.getChannel());
    } catch (IllegalArgumentException e) {
      context.responder().sendError(ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()));
    } catch (Refusal | StorageException | CompletionException | ResourceLimitException e) {
      context.responder().sendError(ErrorInfo.from(e));
    }
  }

  private Lease acquireMemory(long bytes) {
    Runnable onPreempted =
        () -> {
          if (!isBodyRead) {
            Channels.close(context.getChannel());
          }
        };
    return context
        .getRegistry()
        .getDependencies()
        .budget()
        .acquireLease(bytes, LeasePriority.of(authorization.getPermissions().role()), onPreempted)
        .join();
  }

  private Pattern readPattern(RequestBodyInputStream body) throws IOException {
    PatternCollection collection =
        Patterns.readCollection(
            body,
            new ReadOptions(maxCellBytes, RequestBodyInputStream.MAX_BYTES, null).withTrees());
    // A truncated body means that the upload was cancelled, even if the pattern is complete.
    body.transferTo(OutputStream.nullOutputStream());
    return collection.selectPattern(context.findParameter("pick"), "pick=");
  }
}
