package lifeboard.desktop.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewCalculatorTest {
  private final Queue<Runnable> workerQueue = new ArrayDeque<>();
  private final List<List<Cells>> previews = new ArrayList<>();
  private final List<DocumentClassifications> summaries = new ArrayList<>();
  private final PreviewCalculator<Cells> calculator =
      new PreviewCalculator<>(workerQueue::add, Runnable::run, previews::add, summaries::add);

  @Test
  void computesNextTwentyGenerationsOnWorker() {
    EditorDocument glider = requestPreview("::20:20:1:1:010 001 111");
    assertThat(previews).isEmpty();
    workerQueue.forEach(Runnable::run);
    assertThat(previews.getFirst()).hasSize(20);
    assertThat(previews.getFirst().get(3)).isEqualTo(glider.cells().translate(1, 1));
    assertThat(previews.getFirst().get(19)).isEqualTo(glider.cells().translate(5, 5));
  }

  @Test
  void skipsSupersededRequest() {
    requestPreview("::8:8:1:1:111");
    EditorDocument block = requestPreview("::8:8:1:1:11 11");
    workerQueue.forEach(Runnable::run);
    assertThat(previews).hasSize(1);
    assertThat(previews.getFirst()).containsOnly(block.cells());
    assertThat(summaries)
        .extracting(DocumentClassifications::formatHeadline)
        .containsExactly("Still life");
  }

  @Test
  void deliversOnlyFramesWhenCancelledDuringRendering() {
    calculator.requestPreview(
        EditorDocument.EMPTY,
        life -> {
          calculator.cancel();
          return life.copyCells();
        });
    workerQueue.forEach(Runnable::run);
    assertThat(previews).hasSize(1);
    assertThat(summaries).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ::8:8:2:2:11 11       | Still life                        | ''
          ::8:8:2:2:111         | Oscillator, period 2              | ''
          ::8:8:2:0:111         | Oscillator, period 2              | In this world: dies at generation 2
          ::8:8:2:2:100 010 001 | Dies at generation 2              | ''
          ::9:8:3:2:010 001 111 | Spaceship, c/4 diagonal, period 4 | In this world: still life, from generation 15
          """)
  void classifiesWithAndWithoutEdges(
      String patternString, String expectedHeadline, String expectedEdgeEffect) {
    requestPreview(patternString);
    workerQueue.forEach(Runnable::run);
    assertThat(summaries.getFirst().formatHeadline()).isEqualTo(expectedHeadline);
    assertThat(summaries.getFirst().formatEdgeEffect()).isEqualTo(expectedEdgeEffect);
  }

  private EditorDocument requestPreview(String patternString) {
    EditorDocument document = ImportedPattern.parse(patternString).document();
    calculator.requestPreview(document, Life::copyCells);
    return document;
  }
}
