package lifeboard.client.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.ProtocolException;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.io.CountingStreams;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.ReadOptions;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import org.jspecify.annotations.Nullable;

/**
 * Uploads and downloads patterns over HTTP, as streamed RLE, or as macrocell if they are trees, or
 * as RLE3 if they are 3-D.
 */
final class PatternTransferApi {
  private static final int BUFFER_BYTES = 64 << 10;
  private static final int EXPORT_PREFIX_BYTES = 4;
  private static final double MACROCELL_BYTES_PER_NODE = 40;

  private final ApiClient apiClient;
  private final String path;

  PatternTransferApi(BoardAddress address, ClientMessage.Hello hello) {
    apiClient = new ApiClient(address, hello);
    path = "/boards/" + address.board() + ".rle";
  }

  CompletableFuture<ServerMessage.Ack> uploadPaste(Command.Paste paste, DoubleConsumer progress) {
    // The server places the bounding box of the live cells.
    Cuboid box = paste.computeBounds();
    Slice slice = paste.slice();
    Voxels voxels = paste.voxels();
    String query =
        "?x="
            + (paste.x() + box.x())
            + "&y="
            + (paste.y() + box.y())
            + "&mode="
            + paste.getModeOrDefault().getWireName()
            + (slice == null
                ? ""
                : "&" + formatSlice(new Slice(slice.axis(), slice.index() + box.z())));
    Geometry geometry =
        voxels == null
            ? Geometry.UNBOUNDED
            : Geometry.createVolume(
                voxels.getWidth(), voxels.getHeight(), voxels.getDepth(), Edges.DEAD);
    return uploadPattern(
        "POST",
        query,
        new Pattern(paste.rle(), geometry, paste.rule(), "", "", List.of()),
        progress);
  }

  CompletableFuture<ServerMessage.Ack> loadPattern(Pattern pattern, DoubleConsumer progress) {
    return uploadPattern("PUT", "", pattern, progress);
  }

  CompletableFuture<Pattern> downloadPattern(
      @Nullable Slice slice, @Nullable Rect area, @Nullable Long moment, LongConsumer onBytesRead) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    if (area != null) {
      query
          .add("x=" + area.x())
          .add("y=" + area.y())
          .add("width=" + area.width())
          .add("height=" + area.height());
    }
    if (slice != null) {
      query.add(formatSlice(slice));
    }
    if (moment != null) {
      query.add("at=" + moment);
    }
    return apiClient.sendRequest(
        "GET",
        path + query,
        null,
        body -> readExport(new CountingStreams.Input(body, onBytesRead)));
  }

  private static String formatSlice(Slice slice) {
    return "axis=" + slice.axis().getLabel() + "&index=" + slice.index();
  }

  private CompletableFuture<ServerMessage.Ack> uploadPattern(
      String method, String query, Pattern pattern, DoubleConsumer progress) {
    PatternFormat format = PatternFormat.selectForTransfer(pattern);
    return apiClient.sendRequest(
        method,
        path + query,
        body -> {
          double estimatedBytes =
              format == PatternFormat.MACROCELL
                  ? MACROCELL_BYTES_PER_NODE * (pattern.toTree().getNodeCount() + 1)
                  : estimateRleBytes(pattern.cells());
          OutputStream metered =
              new CountingStreams.Output(
                  body, bytes -> progress.accept(Math.min(0.99, (double) bytes / estimatedBytes)));
          Writer text =
              new OutputStreamWriter(new BufferedOutputStream(metered, BUFFER_BYTES), UTF_8);
          format.write(pattern, text);
          text.flush();
        },
        body ->
            ApiClient.decodeBody(body, ServerMessage.Ack.class, MessageCodec::decodeServerMessage));
  }

  /**
   * Reads an exported macrocell or RLE3, or RLE, which has optional comment lines and then a header
   * with the rule.
   */
  private static Pattern readExport(InputStream response) throws IOException {
    InputStream body = new BufferedInputStream(response);
    body.mark(EXPORT_PREFIX_BYTES);
    String prefix = new String(body.readNBytes(EXPORT_PREFIX_BYTES), UTF_8);
    body.reset();
    boolean isOtherFormat = prefix.equals("[M2]") || prefix.startsWith("3D ");
    if (!isOtherFormat && !prefix.matches("(?s)(#[A-Z]|x = ).*")) {
      throw new ProtocolException("The response is not RLE");
    }
    Pattern pattern =
        isOtherFormat
            ? Patterns.readCollection(body, ReadOptions.DEFAULT.withTrees())
                .getPatterns()
                .getFirst()
            : Rle.read(new InputStreamReader(body, UTF_8));
    // Throws if the response is truncated.
    body.transferTo(OutputStream.nullOutputStream());
    if (pattern.rule() == null) {
      throw new ProtocolException("The response has no RLE header with a rule");
    }
    return pattern;
  }

  /** In RLE, a run of live cells and the gap before it take about three bytes. */
  private static double estimateRleBytes(Cells cells) {
    long[] runCount = {1};
    cells.forEachBlock(
        cells.getBounds(),
        (x, y, rows) -> {
          for (long row : rows) {
            runCount[0] += Long.bitCount(row & ~(row << 1));
          }
        });
    return 3.2 * (double) runCount[0];
  }
}
