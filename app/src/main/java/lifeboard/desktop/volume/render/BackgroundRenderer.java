package lifeboard.desktop.volume.render;

import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.concurrent.Executor;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Renders on another thread, because millions of cells take far longer than a frame. It renders one
 * request at a time, and skips those that a later one has replaced. Confined to the Swing thread.
 */
final class BackgroundRenderer {
  /** All that an image depends on. {@code isDark} only makes a change of theme a new request. */
  record RenderRequest(
      VolumeScene scene, VolumeCamera camera, Font font, int width, int height, boolean isDark) {}

  private final Executor executor;
  private final Runnable imageListener;

  /** Its image is the one that is shown, so it is idle. */
  private VolumeRenderer frontRenderer = new VolumeRenderer(1, 1);

  private VolumeRenderer backRenderer = new VolumeRenderer(1, 1);
  private @Nullable BufferedImage image;
  private @Nullable RenderRequest startedRequest;
  private boolean isRendering;

  /** {@code imageListener} runs after each image, and should call {@link #requestImage} again. */
  BackgroundRenderer(Executor executor, Runnable imageListener) {
    this.executor = executor;
    this.imageListener = imageListener;
  }

  /** Returns the latest image, which may be of an earlier request; null before the first. */
  @Nullable BufferedImage requestImage(RenderRequest request) {
    if (!isRendering && !request.equals(startedRequest)) {
      isRendering = true;
      startedRequest = request;
      if (!backRenderer.hasSize(request.width(), request.height())) {
        backRenderer = new VolumeRenderer(request.width(), request.height());
      }
      VolumeRenderer renderer = backRenderer;
      executor.execute(() -> {
        BufferedImage rendered =
            renderer.renderScene(request.scene(), request.camera(), request.font());
        SwingUtilities.invokeLater(() -> showImage(renderer, rendered));
      });
    }
    return image;
  }

  /** Returns a renderer with the size of the latest image, for queries. */
  VolumeRenderer getFrontRenderer() {
    return frontRenderer;
  }

  private void showImage(VolumeRenderer renderer, BufferedImage rendered) {
    backRenderer = frontRenderer;
    frontRenderer = renderer;
    image = rendered;
    isRendering = false;
    imageListener.run();
  }
}
