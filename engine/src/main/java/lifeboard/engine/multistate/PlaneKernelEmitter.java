package lifeboard.engine.multistate;

import static lifeboard.engine.circuit.KernelGenerator.generateKernel;
import static lifeboard.engine.tiled.Tile.BANDS;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lifeboard.engine.circuit.Circuit;
import lifeboard.engine.circuit.CircuitCompiler;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Operand;
import lifeboard.engine.circuit.RowPipeline;
import lifeboard.engine.circuit.Word;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.tiled.Tile;
import lifeboard.engine.tiled.TileKernel;
import lifeboard.engine.tiled.TilePassLoops;

/**
 * Generates the kernels of a {@link PlaneLogic} for the memory layout of {@link Tile}. Each term
 * has its own pass, because one pass for a term and the states measured slower.
 */
final class PlaneKernelEmitter {
  private static final Operand ONE = Operand.of(1);

  /** One pass over lines of a tile. It has the parameters of {@link TileKernel}, and one more. */
  interface PassKernel {
    /** {@code termBuffers} has a buffer for each term. */
    long stepLines(
        long[] west,
        long[] words,
        long[] east,
        long[] cellMasks,
        int westLastColumn,
        int lastColumn,
        int bandCount,
        int sourceOffset,
        int firstLine,
        int endLine,
        long[] columnsByBand,
        long[] termBuffers);
  }

  private final KernelCode code;
  private final Operand words;
  private final Operand sourceOffset;
  private final Operand firstLine;
  private final Operand termBuffers;

  private PlaneKernelEmitter(KernelCode code) {
    this.code = code;
    words = code.getParameter(1);
    sourceOffset = code.getParameter(7);
    firstLine = code.getParameter(8);
    termBuffers = code.getParameter(11);
  }

  /** Returns a pass that only writes {@code term} to the term buffer at {@code bufferIndex}. */
  static PassKernel generateTermPass(NeighbourhoodTerm term, int bufferIndex, WordType wordType) {
    return generatePass(wordType, emitter -> emitter.emitTermPass(term, bufferIndex));
  }

  /**
   * Returns the last pass, which reads the terms and writes the states like a {@link TileKernel}.
   */
  static PassKernel generateStatePass(PlaneLogic logic, WordType wordType) {
    return generatePass(wordType, emitter -> emitter.emitStatePass(logic));
  }

  private static PassKernel generatePass(WordType wordType, Consumer<PlaneKernelEmitter> body) {
    return generateKernel(
        MethodHandles.lookup(),
        PassKernel.class,
        wordType,
        code -> body.accept(new PlaneKernelEmitter(code)));
  }

  private void emitTermPass(NeighbourhoodTerm term, int bufferIndex) {
    Circuit circuit = CircuitCompiler.compile(term.table());
    TilePassLoops.emitBandLoop(
        code,
        band -> {
          Operand haloIndex = firstLine.times(BANDS).plus(band);
          List<Word> firstRows = new ArrayList<>(emitInputs(term, haloIndex));
          firstRows.addAll(emitInputs(term, haloIndex.plus(BANDS)));
          RowPipeline pipeline = new RowPipeline(code, circuit, firstRows.toArray(Word[]::new));
          emitLineLoop(
              band,
              index -> {
                List<Word> below = emitInputs(term, index.plus(BANDS));
                Word value = pipeline.emitNextRow(below.get(0), below.get(1), below.get(2));
                code.store(termBuffers, toTermIndex(index, bufferIndex), value);
              });
        });
    code.getBuilder().lconst_0().lreturn();
  }

  private void emitStatePass(PlaneLogic logic) {
    List<NeighbourhoodTerm> terms = logic.getTerms();
    TilePassLoops.emitChangeTrackingLoop(
        code,
        this::emitLineLoop,
        index ->
            emitStores(
                index,
                logic.emitNextState(
                    code,
                    loadStates(words, index),
                    term -> code.load(termBuffers, toTermIndex(index, terms.indexOf(term))))));
  }

  /** Writes the tile's own cells in the target buffer, and returns those that changed. */
  private Word emitStores(Operand index, Word[] planes) {
    Word cellMask = code.load(code.getParameter(3), index);
    Operand targetIndex = Operand.of(Tile.WORDS_PER_BUFFER).minus(sourceOffset).plus(index);
    List<Word> flipsByPlane = new ArrayList<>();
    for (int plane = 0; plane < planes.length; plane++) {
      Operand planeIndex = targetIndex.plus(plane * Tile.WORDS_PER_PLANE);
      Word old = code.load(words, planeIndex);
      Word flips = code.and(code.xor(planes[plane], old), cellMask);
      code.store(words, planeIndex, code.xor(old, flips));
      flipsByPlane.add(flips);
    }
    return flipsByPlane.stream().reduce(code::or).orElseThrow();
  }

  /**
   * Returns the term's inputs to the west of, at, and to the east of the cells at {@code index}.
   */
  private List<Word> emitInputs(NeighbourhoodTerm term, Operand index) {
    Word west = term.emitInput(loadStates(code.getParameter(0), index));
    Word centre = term.emitInput(loadStates(words, index));
    Word east = term.emitInput(loadStates(code.getParameter(2), index));
    return List.of(
        code.or(code.shiftRight(west, code.getParameter(4)), code.shiftLeft(centre, ONE)),
        centre,
        code.or(code.shiftLeft(east, code.getParameter(5)), code.shiftRight(centre, ONE)));
  }

  private StateWords loadStates(Operand array, Operand index) {
    return new StateWords(
        code,
        plane -> code.load(array, sourceOffset.plus(index).plus(plane * Tile.WORDS_PER_PLANE)));
  }

  /** Passes the index of each row to step, within a buffer, to {@code body}. */
  private void emitLineLoop(Operand band, Consumer<Operand> body) {
    // A counter that indexes the source buffer measured fastest.
    Operand base = sourceOffset.plus(band).plus(BANDS);
    code.emitLoop(
        base.plus(firstLine.times(BANDS)),
        base.plus(code.getParameter(9).times(BANDS)),
        BANDS,
        counter -> body.accept(counter.minus(sourceOffset)));
  }

  private static Operand toTermIndex(Operand index, int bufferIndex) {
    return index.plus(bufferIndex * Tile.WORDS_PER_BUFFER);
  }
}
