package lifeboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lifeboard.desktop.canvas.Camera;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.TileKey;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;

/**
 * The messages that a server would send for a running soup that fills a 1920 x 1080 window.
 *
 * @param messages a full frame, and then one diff per generation, in UTF-8
 */
record RecordedFrames(Camera camera, List<byte[]> messages) {
  static final int WIDTH_PIXELS = 1920;
  static final int HEIGHT_PIXELS = 1080;

  private static final int DIFF_COUNT = 20;
  private static final double DENSITY = 0.35;

  /** By then the soup's initial die-off is over, and most of it is still changing. */
  private static final int FIRST_GENERATION = 30;

  static RecordedFrames generateFrames(double pixelsPerCell) {
    Camera camera = createCamera(pixelsPerCell);
    Viewport viewport = camera.computeViewport();
    Life life = new Life();
    life.add(Soup.generateCells(viewport.toCellBounds(), DENSITY, 1));
    life.step(FIRST_GENERATION);
    List<byte[]> messages = new ArrayList<>();
    Map<TileKey, ViewTile> previousTiles = Map.of();
    for (int frame = 0; frame <= DIFF_COUNT; frame++) {
      Map<TileKey, ViewTile> tiles =
          TileExtractor.extractTiles(life, List.of(viewport), previousTiles);
      List<TileDiff> diffs = new ArrayList<>();
      int checksum = 0;
      for (TileKey key : viewport.listTileKeys()) {
        ViewTile tile = requireNonNull(tiles.get(key), () -> "The soup does not cover " + key);
        diffs.add(tile.computeDiff(previousTiles.getOrDefault(key, ViewTile.empty(key))));
        checksum += tile.getChecksum();
      }
      ServerMessage diff =
          new ServerMessage.Diff(
              life.generation(),
              life.population(),
              0,
              0,
              null,
              frame == 0 ? viewport : null,
              checksum,
              diffs);
      messages.add(MessageCodec.encode(diff).getBytes(UTF_8));
      previousTiles = tiles;
      life.step(1);
    }
    return new RecordedFrames(camera, messages);
  }

  double computeMeanDiffBytes() {
    return messages.stream().skip(1).mapToInt(message -> message.length).average().orElseThrow();
  }

  private static Camera createCamera(double pixelsPerCell) {
    Camera camera = new Camera();
    camera.setGeometry(Geometry.UNBOUNDED);
    camera.setViewSize(WIDTH_PIXELS, HEIGHT_PIXELS);
    camera.fitArea(new Rect(0, 0, WIDTH_PIXELS, HEIGHT_PIXELS));
    camera.zoomAt(0, 0, pixelsPerCell * (1 + 1e-9) / camera.getScale());
    return camera;
  }
}
