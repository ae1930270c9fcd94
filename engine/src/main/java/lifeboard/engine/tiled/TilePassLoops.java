package lifeboard.engine.tiled;

import static lifeboard.engine.tiled.Tile.BANDS;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Operand;
import lifeboard.engine.circuit.Word;

/** Emits the loops of a generated method whose first parameters are those of {@link TileKernel}. */
public final class TilePassLoops {
  private static final int BAND_COUNT_PARAMETER = 6;
  private static final int COLUMNS_BY_BAND_PARAMETER = 10;

  private TilePassLoops() {}

  /** Runs {@code body} for each band in a scalar kernel, and once, with 0, in a vector kernel. */
  public static void emitBandLoop(KernelCode code, Consumer<Operand> body) {
    if (code.getLaneCount() == BANDS) {
      body.accept(Operand.of(0));
    } else {
      code.emitLoop(Operand.of(0), code.getParameter(BAND_COUNT_PARAMETER), 1, body);
    }
  }

  /**
   * Steps every line, and reports the changed lines and columns as {@link TileKernel} specifies.
   *
   * @param lineLoop emits the loop over a band's lines, which passes an index for each
   * @param lineStep emits the step of the line with that index, and returns the changed cells
   */
  public static void emitChangeTrackingLoop(
      KernelCode code,
      BiConsumer<Operand, Consumer<Operand>> lineLoop,
      Function<Operand, Word> lineStep) {
    Operand columnsByBand = code.getParameter(COLUMNS_BY_BAND_PARAMETER);
    Word zero = code.broadcast(0);
    Word topBit = code.broadcast(Long.MIN_VALUE);
    Word linesOfAllBands = code.copy(zero);
    for (int band = code.getLaneCount(); band < BANDS; band++) {
      code.store(columnsByBand, Operand.of(band), zero);
    }
    emitBandLoop(
        code,
        band -> {
          Word columns = code.copy(zero);
          Word lines = code.copy(zero);
          lineLoop.accept(
              band,
              index -> {
                Word flips = lineStep.apply(index);
                code.assign(columns, code.or(columns, flips));
                // Branch-free, because a test for zero is unpredictable where a pattern is
                // stabilizing.
                Word isChanged = code.and(code.or(flips, code.subtract(zero, flips)), topBit);
                code.assign(lines, code.or(code.shiftRight(lines, Operand.of(1)), isChanged));
              });
          code.store(columnsByBand, band, columns);
          code.assign(linesOfAllBands, code.or(linesOfAllBands, lines));
        });
    code.emitReturn(linesOfAllBands);
  }
}
