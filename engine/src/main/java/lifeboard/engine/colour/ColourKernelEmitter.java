package lifeboard.engine.colour;

import static lifeboard.engine.circuit.KernelGenerator.generateKernel;
import static lifeboard.engine.tiled.Tile.BANDS;
import static lifeboard.engine.tiled.Tile.WORDS_PER_BUFFER;
import static lifeboard.engine.tiled.Tile.WORDS_PER_PLANE;

import java.lang.classfile.TypeKind;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import lifeboard.engine.circuit.Circuit;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Operand;
import lifeboard.engine.circuit.RowPipeline;
import lifeboard.engine.circuit.Word;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.tiled.BlockedStateRule.InheritanceKernel;
import lifeboard.engine.tiled.TileKernel;
import lifeboard.engine.tiled.TilePassLoops;
import org.jspecify.annotations.Nullable;

/**
 * Generates the kernels of {@link ThreeParentCircuit}: the loads and stores of each memory layout.
 *
 * <p>A tile takes two passes. The first writes the scratch buffers: each plane shifted to the east
 * and to the west, the base rule's result, and where the {@link OtherBirths} are. The second reads
 * those, and writes the tile.
 */
final class ColourKernelEmitter {
  private static final Operand ONE = Operand.of(1);

  /** One pass over lines of a tile. It has the parameters of {@link TileKernel}, and one more. */
  interface TilePass {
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
        long[] scratch);
  }

  private final KernelCode code;
  private final int firstInheritedPlane;
  private final int inheritedPlaneCount;
  private final Operand words;
  private final Operand sourceOffset;
  private final Operand scratch;

  private ColourKernelEmitter(KernelCode code, int inheritedPlaneCount) {
    this.code = code;
    this.inheritedPlaneCount = inheritedPlaneCount;
    firstInheritedPlane = ColouredRule.PLANE_COUNT - inheritedPlaneCount;
    words = code.getParameter(1);
    sourceOffset = code.getParameter(7);
    scratch = code.getParameter(11);
  }

  /** {@code planeCount} is that of the inherited planes: 3 if every cell has an owner, or 4. */
  static TilePass generateShiftPass(
      Circuit base, @Nullable Circuit otherBirths, int planeCount, WordType wordType) {
    return generateKernel(
        MethodHandles.lookup(),
        TilePass.class,
        wordType,
        code -> new ColourKernelEmitter(code, planeCount).emitShiftPass(base, otherBirths));
  }

  static TilePass generateColourPass(int planeCount, boolean hasOtherBirths, WordType wordType) {
    return generateKernel(
        MethodHandles.lookup(),
        TilePass.class,
        wordType,
        code -> new ColourKernelEmitter(code, planeCount).emitColourPass(hasOtherBirths));
  }

  static InheritanceKernel generateStripKernel(int planeCount, WordType wordType) {
    return generateKernel(
        MethodHandles.lookup(),
        InheritanceKernel.class,
        wordType,
        code -> emitStepStrips(code, planeCount));
  }

  private static void emitStepStrips(KernelCode code, int planeCount) {
    Operand[] sources = new Operand[3 * (planeCount + 1)];
    Arrays.setAll(sources, index -> emitArrayElement(code, code.getParameter(0), index));
    Operand[] targets = new Operand[planeCount + 1];
    Arrays.setAll(targets, index -> emitArrayElement(code, code.getParameter(1), index));
    code.emitLoop(
        Operand.of(0),
        code.getParameter(2).times(BANDS),
        code.getLaneCount(),
        above ->
            ThreeParentCircuit.emitNextPlanes(
                code,
                new StripAccess(code, List.of(sources), List.of(targets), above),
                planeCount,
                code.load(targets[0], above.plus(BANDS))));
  }

  private static Operand emitArrayElement(KernelCode code, Operand arrays, int index) {
    int slot = code.getBuilder().allocateLocal(TypeKind.REFERENCE);
    arrays.emitLoad(code.getBuilder());
    code.getBuilder().loadConstant(index).aaload().astore(slot);
    return builder -> builder.aload(slot);
  }

  /**
   * Each iteration loads a line, and yields the results for the line above it. The loop includes
   * both halo lines, and its first two results are never read.
   */
  private void emitShiftPass(Circuit base, @Nullable Circuit otherBirths) {
    TilePassLoops.emitBandLoop(
        code,
        band -> {
          Word zero = code.broadcast(0);
          Word[] emptyRows = {zero, zero, zero, zero, zero, zero};
          RowPipeline pipeline = new RowPipeline(code, base, emptyRows);
          RowPipeline otherPipeline =
              otherBirths == null ? null : new RowPipeline(code, otherBirths, emptyRows);
          emitLineLoop(
              band,
              2,
              index -> {
                Word[] alive = emitShiftedRow(0, index);
                code.store(
                    scratch,
                    index.plus(ScratchLayout.ALIVE_NEXT_OFFSET - BANDS),
                    pipeline.emitNextRow(alive[0], alive[1], alive[2]));
                if (otherPipeline != null) {
                  code.store(
                      scratch,
                      index.plus(ScratchLayout.OTHER_BIRTHS_OFFSET - BANDS),
                      otherPipeline.emitNextRow(alive[0], alive[1], alive[2]));
                }
                for (int plane = firstInheritedPlane; plane < ColouredRule.PLANE_COUNT; plane++) {
                  var _ = emitShiftedRow(plane, index);
                }
              });
        });
    code.getBuilder().lconst_0().lreturn();
  }

  /** Returns the west, centre and east words, and stores the first and the last. */
  private Word[] emitShiftedRow(int plane, Operand index) {
    Operand sourceIndex = sourceOffset.plus(index).plus(plane * WORDS_PER_PLANE);
    Word centre = code.load(words, sourceIndex);
    Word westEdge =
        code.shiftRight(code.load(code.getParameter(0), sourceIndex), code.getParameter(4));
    Word eastEdge =
        code.shiftLeft(code.load(code.getParameter(2), sourceIndex), code.getParameter(5));
    Word west = code.or(westEdge, code.shiftLeft(centre, ONE));
    Word east = code.or(eastEdge, code.shiftRight(centre, ONE));
    code.store(scratch, index.plus(ScratchLayout.getWestOffset(plane)), west);
    code.store(scratch, index.plus(ScratchLayout.getEastOffset(plane)), east);
    return new Word[] {west, centre, east};
  }

  private void emitColourPass(boolean hasOtherBirths) {
    TilePassLoops.emitChangeTrackingLoop(
        code,
        (band, body) -> emitLineLoop(band, 0, body),
        above -> new TileAccess(above, hasOtherBirths).emitNextLine());
  }

  /** Passes the index of the row above each row to step, and of {@code extraLineCount} more. */
  private void emitLineLoop(Operand band, int extraLineCount, Consumer<Operand> body) {
    code.emitLoop(
        code.getParameter(8).times(BANDS).plus(band),
        code.getParameter(9).plus(extraLineCount).times(BANDS),
        BANDS,
        body);
  }

  /** The line below the one at index {@code above} of interleaved strips. */
  private record StripAccess(
      KernelCode code, List<Operand> sources, List<Operand> targets, Operand above)
      implements ThreeParentCircuit.CellAccess {
    @Override
    public Word emitLoad(int plane, int index) {
      return code.load(sources.get(3 * plane + index % 3), above.plus(index / 3 * BANDS));
    }

    @Override
    public void emitStore(int plane, Word next) {
      code.store(targets.get(plane), above.plus(BANDS), next);
    }

    @Override
    public void emitBarrier(Word word) {
      emitStore(1, word);
    }
  }

  /** The line below the one at index {@code above} of a tile. */
  private final class TileAccess implements ThreeParentCircuit.CellAccess {
    private final Operand above;
    private final boolean hasOtherBirths;
    private final List<Word> flipsByPlane = new ArrayList<>();

    TileAccess(Operand above, boolean hasOtherBirths) {
      this.above = above;
      this.hasOtherBirths = hasOtherBirths;
    }

    /** Steps the line, and returns the cells that changed. */
    Word emitNextLine() {
      Word aliveNext = code.load(scratch, above.plus(ScratchLayout.ALIVE_NEXT_OFFSET + BANDS));
      ThreeParentCircuit.emitNextPlanes(code, this, inheritedPlaneCount, aliveNext);
      emitMaskedStore(aliveNext, 0, firstInheritedPlane);
      return flipsByPlane.stream().reduce(code::or).orElseThrow();
    }

    @Override
    public Word emitLoad(int plane, int index) {
      int tilePlane = plane == 0 ? 0 : firstInheritedPlane + plane - 1;
      Operand rowIndex = above.plus(index / 3 * BANDS);
      return index % 3 == 1
          ? code.load(words, sourceOffset.plus(rowIndex).plus(tilePlane * WORDS_PER_PLANE))
          : code.load(
              scratch,
              rowIndex.plus(
                  index % 3 == 0
                      ? ScratchLayout.getWestOffset(tilePlane)
                      : ScratchLayout.getEastOffset(tilePlane)));
    }

    @Override
    public void emitStore(int plane, Word next) {
      int tilePlane = firstInheritedPlane + plane - 1;
      if (hasOtherBirths) {
        Word isOther = code.load(scratch, above.plus(ScratchLayout.OTHER_BIRTHS_OFFSET + BANDS));
        Word other =
            code.load(scratch, above.plus(ScratchLayout.getOtherBirthsOffset(tilePlane) + BANDS));
        next = code.xor(next, code.and(code.xor(next, other), isOther));
      }
      emitMaskedStore(next, tilePlane, 1);
    }

    @Override
    public void emitBarrier(Word word) {
      code.store(scratch, above.plus(ScratchLayout.UNUSED_OFFSET), word);
    }

    /** Writes the tile's own cells in {@code planeCount} consecutive planes, which are equal. */
    private void emitMaskedStore(Word next, int firstPlane, int planeCount) {
      Operand index =
          Operand.of(firstPlane * WORDS_PER_PLANE + WORDS_PER_BUFFER + BANDS)
              .minus(sourceOffset)
              .plus(above);
      Word old = code.load(words, index);
      Word flips =
          code.and(code.xor(next, old), code.load(code.getParameter(3), above.plus(BANDS)));
      Word stored = code.xor(old, flips);
      for (int plane = 0; plane < planeCount; plane++) {
        code.store(words, index.plus(plane * WORDS_PER_PLANE), stored);
      }
      flipsByPlane.add(flips);
    }
  }
}
