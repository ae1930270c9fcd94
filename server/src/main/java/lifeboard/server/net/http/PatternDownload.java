package lifeboard.server.net.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.io.CountingStreams;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternException;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.board.BoardActor;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Streams a board as RLE, RLE3 or macrocell from a worker thread, no faster than the client reads
 * it.
 */
final class PatternDownload extends OutputStream {
  private static final int CHUNK_BYTES = 64 << 10;
  private static final int CHUNK_TIMEOUT_SECONDS = 30;

  /** The pattern, its translated tree, and the indices of both the translator and the writer. */
  private static final int COPIES_PER_MACROCELL = 6;

  private final HttpResponder responder;
  private final Channel channel;
  private final HttpRequest request;
  private final PatternFormat requestedFormat;
  private final @Nullable Boolean requestedColours;
  private final @Nullable Slice slice;

  private PatternDownload(RequestContext context, PatternFormat requestedFormat) {
    this.requestedFormat = requestedFormat;
    requestedColours = context.findBooleanParameter("colours");
    slice = SliceParameters.findSlice(context);
    responder = context.responder();
    request = context.request();
    channel = context.getChannel();
  }

  static void start(
      RequestContext context, BoardAuthorization authorization, PatternFormat format) {
    Long moment =
        context
            .allowParameters("x", "y", "width", "height", "at", "colours", "z", "axis", "index")
            .findLongParameter("at");
    boolean isWholeBoard =
        Stream.of("x", "y", "width", "height")
            .allMatch(name -> context.findParameter(name) == null);
    Rect area =
        isWholeBoard
            ? null
            : new Rect(
                context.requireIntParameter("x"),
                context.requireIntParameter("y"),
                context.requireIntParameter("width"),
                context.requireIntParameter("height"));
    authorization.getPermissions().requirePermission(Permission.QUERY);
    PatternDownload download = new PatternDownload(context, format);
    LeasePriority priority = LeasePriority.of(authorization.getPermissions().role());
    // Only a replay can tell whether a past moment is available, so HEAD cannot skip that.
    if (download.isHeadRequest() && moment == null) {
      context.whenComplete(
          context.getRegistry().openBoard(authorization.getBoardId()),
          _ -> context.responder().sendHeaders(createHeaders()));
    } else {
      context.runBoardTransfer(
          authorization, board -> download.sendBoard(board, area, moment, priority));
    }
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    writeAndWait(new DefaultHttpContent(Unpooled.copiedBuffer(bytes, offset, length)));
  }

  private void sendBoard(
      BoardActor board, @Nullable Rect area, @Nullable Long moment, LeasePriority priority) {
    CompletableFuture<LeasedValue<Snapshot>> copyFuture =
        board.copySnapshot(
            slice == null ? area : null, moment, priority, () -> Channels.close(channel));
    channel
        .closeFuture()
        .addListener(_ ->
            copyFuture.completeExceptionally(
                new Refusal(ErrorCode.BUSY, "The connection is closed")));
    try (LeasedValue<Snapshot> copy = copyFuture.join()) {
      Pattern pattern =
          convertColours(
              slice == null ? copy.value().pattern() : copy.value().copySlice(slice, area),
              copy.lease());
      PatternFormat format = selectFormat(pattern);
      sendPattern(convertContent(pattern, format, copy.lease()), format);
    } catch (PatternException e) {
      responder.sendError(ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()));
    } catch (CompletionException | ResourceLimitException | Refusal e) {
      if (channel.isActive()) {
        responder.sendError(ErrorInfo.from(e));
      }
    } catch (IOException _) {
      // The missing last chunk tells the client that the download is incomplete.
      Channels.close(channel);
    }
  }

  private Pattern convertColours(Pattern pattern, Lease lease) {
    if (Boolean.TRUE.equals(requestedColours)) {
      return CellRules.addColours(pattern);
    } else if (!(pattern.rule() instanceof ColouredRule)
        || (requestedColours == null
            && request.headers().contains(LifeboardHeaders.ACCEPT_COLOURS))) {
      return pattern;
    }
    // The copy has one plane of each block, and a block with an owner has at least two.
    growLease(lease, pattern.getMemoryBytes() * 3 / 2);
    return pattern.withoutColours();
  }

  private PatternFormat selectFormat(Pattern pattern) {
    return requestedFormat == PatternFormat.RLE
            && request.headers().contains(LifeboardHeaders.ACCEPT_TREES)
        ? PatternFormat.selectForTransfer(pattern)
        : requestedFormat;
  }

  /** Grows {@code lease} for writing {@code pattern}, and throws whatever writing it would. */
  private static Pattern convertContent(Pattern pattern, PatternFormat format, Lease lease) {
    var _ = format.format(pattern.withoutCells());
    if (format == PatternFormat.MACROCELL) {
      growLease(lease, COPIES_PER_MACROCELL * pattern.getMemoryBytes());
    } else if (pattern.content() instanceof Quadtree tree) {
      long limitBytes = lease.getLimitBytes() / 2;
      long blockBytes = (long) tree.getPlaneCount() * Cells.BLOCK_BYTES;
      if (tree.countBlocks() > limitBytes / blockBytes) {
        throw ResourceLimitException.forExpandedTree(tree.getExactPopulation(), limitBytes);
      }
      growLease(lease, tree.getMemoryBytes() + tree.countBlocks() * blockBytes);
      return pattern.expandTree(limitBytes);
    }
    return pattern;
  }

  private static void growLease(Lease lease, long bytes) {
    if (bytes > lease.getBytes() && !lease.tryResize(bytes)) {
      throw new Refusal(
          ErrorCode.OVER_BUDGET,
          "The download needs "
              + MemoryBudget.formatBytes(bytes)
              + " of memory, which is more than the server has free");
    }
  }

  private void sendPattern(Pattern pattern, PatternFormat format) throws IOException {
    HttpResponse headers = createHeaders();
    if (isHeadRequest()) {
      responder.sendHeaders(headers);
      return;
    }
    if (request.protocolVersion().equals(HttpVersion.HTTP_1_0)) {
      // HTTP/1.0 has no chunks, and without a length a truncated response would look complete.
      HttpUtil.setContentLength(headers, countBytes(pattern, format));
    } else {
      HttpUtil.setTransferEncodingChunked(headers, true);
    }
    writeAndWait(headers);
    writePattern(pattern, format, this);
    writeAndWait(LastHttpContent.EMPTY_LAST_CONTENT);
    Channels.close(channel);
  }

  private boolean isHeadRequest() {
    return request.method().equals(HttpMethod.HEAD);
  }

  private static HttpResponse createHeaders() {
    return HttpResponder.setDefaultHeaders(
        new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK));
  }

  private static long countBytes(Pattern pattern, PatternFormat format) throws IOException {
    AtomicLong byteCount = new AtomicLong();
    writePattern(
        pattern,
        format,
        new CountingStreams.Output(OutputStream.nullOutputStream(), byteCount::set));
    return byteCount.get();
  }

  private static void writePattern(Pattern pattern, PatternFormat format, OutputStream output)
      throws IOException {
    try (Writer writer =
        new OutputStreamWriter(new BufferedOutputStream(output, CHUNK_BYTES), UTF_8)) {
      format.write(pattern, writer);
    }
  }

  private void writeAndWait(HttpObject part) throws IOException {
    ChannelFuture written = channel.writeAndFlush(part);
    if (!written.awaitUninterruptibly(CHUNK_TIMEOUT_SECONDS, TimeUnit.SECONDS)
        || !written.isSuccess()) {
      Channels.close(channel);
      throw new IOException("The client stopped reading the response", written.cause());
    }
  }
}
