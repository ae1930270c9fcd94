package lifeboard.desktop.volume.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.swing.SwingUtilities;
import lifeboard.desktop.volume.render.BackgroundRenderer.RenderRequest;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import org.junit.jupiter.api.Test;

class BackgroundRendererTest {
  private static final VolumeScene SCENE =
      new VolumeScene(
          VoxelBitmap.copyOf(Geometry.createVolume(4, 4, 4, Edges.DEAD), 1, Cells.of(1, 1), 4),
          null,
          false,
          List.of(),
          List.of());

  private final Deque<Runnable> tasks = new ArrayDeque<>();
  private final BackgroundRenderer renderer = new BackgroundRenderer(tasks::add, () -> {});

  @Test
  void skipsRequestsThatArriveWhileItRenders() throws Exception {
    renderer.requestImage(createRequest(10));
    renderer.requestImage(createRequest(20));
    finishTask();

    assertThat(renderer.requestImage(createRequest(30)).getWidth()).isEqualTo(10);
    finishTask();
    assertThat(renderer.requestImage(createRequest(30)).getWidth()).isEqualTo(30);
  }

  @Test
  void doesNotRenderTheSameRequestAgain() throws Exception {
    renderer.requestImage(createRequest(10));
    finishTask();

    renderer.requestImage(createRequest(10));

    assertThat(tasks).isEmpty();
  }

  private void finishTask() throws Exception {
    tasks.remove().run();
    SwingUtilities.invokeAndWait(() -> {});
  }

  private static RenderRequest createRequest(int width) {
    return new RenderRequest(
        SCENE, VolumeCamera.DEFAULT, new Font(Font.DIALOG, Font.PLAIN, 12), width, 10, false);
  }
}
