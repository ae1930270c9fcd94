package lifeboard.engine.volume;

import static lifeboard.engine.volume.VolumeKernel.PLANE_STRIDE;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.KernelGenerator;
import lifeboard.engine.circuit.Operand;
import lifeboard.engine.circuit.Word;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.rule.VolumeNeighbourhood;
import lifeboard.engine.rule.VolumeRule;

/** Generates the {@link VolumeKernel} of one rule, on longs or on vectors. */
final class VolumeKernelEmitter {
  private static final int ROW_SUM_BITS = 2;
  private static final int LAYER_SUM_BITS = 4;

  private final VolumeNeighbourhood neighbourhood;

  /** If so, the sum includes the cell itself. */
  private final boolean isSeparable;

  /** The number of bits of the highest sum that leaves a cell alive. */
  private final int sumBitCount;

  /** The next state. Variable 0 is the cell, and the following ones are the bits of the sum. */
  private final Formula formula;

  VolumeKernelEmitter(VolumeRule rule) {
    neighbourhood = rule.neighbourhood();
    isSeparable = neighbourhood == VolumeNeighbourhood.MOORE;
    long onSet = 0;
    long offSet = 0;
    for (int count = 0; count <= neighbourhood.getNeighbourCount(); count++) {
      for (int state = 0; state < 2; state++) {
        long input = 1L << (2 * (isSeparable ? count + state : count) + state);
        onSet |= rule.isAliveNext(state == 1, count) ? input : 0;
        offSet |= input & ~onSet;
      }
    }
    int maxSum = (63 - Long.numberOfLeadingZeros(onSet | 1)) / 2;
    sumBitCount = Integer.SIZE - Integer.numberOfLeadingZeros(maxSum);
    long inputsWithoutOverflow = Volumes.createMask(0, 2 << sumBitCount);
    formula = FormulaSearch.findFormula(onSet, offSet & inputsWithoutOverflow, sumBitCount + 1);
  }

  /** Returns about how many logic operations all passes take for one word. */
  int estimateOperationCount() {
    return (isSeparable ? 40 + 4 * sumBitCount : 10 + 4 * neighbourhood.getNeighbourCount())
        + formula.getCost();
  }

  VolumeKernel generateKernel(WordType wordType) {
    return new VolumeKernel(
        generatePass(VolumeKernel.RowPass.class, wordType, this::emitRowPass),
        isSeparable
            ? generatePass(VolumeKernel.LayerPass.class, wordType, this::emitLayerPass)
            : null,
        generatePass(VolumeKernel.RulePass.class, wordType, this::emitRulePass));
  }

  private static <T> T generatePass(Class<T> type, WordType wordType, Consumer<KernelCode> body) {
    return KernelGenerator.generateKernel(MethodHandles.lookup(), type, wordType, body);
  }

  private void emitRowPass(KernelCode code) {
    code.emitLoop(
        code.getParameter(6),
        code.getParameter(7),
        code.getLaneCount(),
        row -> {
          Word centre = code.load(code.getParameter(1), row);
          Word west =
              code.or(
                  code.shiftLeft(centre, Operand.of(1)),
                  code.shiftRight(code.load(code.getParameter(0), row), code.getParameter(3)));
          Word east =
              code.or(
                  code.shiftRight(centre, Operand.of(1)),
                  code.shiftLeft(code.load(code.getParameter(2), row), code.getParameter(4)));
          List<Word> planes = List.of(west, centre, east);
          if (isSeparable) {
            BitSlicedSum sum = new BitSlicedSum(code, ROW_SUM_BITS);
            planes.forEach(word -> sum.addWord(0, word));
            planes = sum.emitBits();
          }
          storePlanes(code, code.getParameter(5), row, planes);
        });
  }

  private void emitLayerPass(KernelCode code) {
    code.emitLoop(
        code.getParameter(2),
        code.getParameter(3),
        code.getLaneCount(),
        row ->
            storePlanes(
                code, code.getParameter(1), row, emitLayerSum(code, code.getParameter(0), row)));
  }

  private void emitRulePass(KernelCode code) {
    Word mask = code.broadcast(code.getParameter(5));
    Word changes = code.broadcast(0);
    code.emitLoop(
        code.getParameter(6),
        code.getParameter(7),
        code.getLaneCount(),
        row -> {
          BitSlicedSum sum = new BitSlicedSum(code, sumBitCount);
          if (isSeparable) {
            addLayerSums(code, sum, row);
          } else {
            addNeighbours(code, sum, row);
          }
          List<Word> variables = new ArrayList<>(sum.emitBits());
          Word cells = code.load(code.getParameter(3), row);
          variables.addFirst(cells);
          Word next = code.and(sum.clearOverflows(formula.emitWord(code, variables::get)), mask);
          code.store(code.getParameter(4), row, next);
          code.assign(changes, code.or(changes, code.xor(cells, next)));
        });
    code.emitReturn(changes);
  }

  private static void addLayerSums(KernelCode code, BitSlicedSum sum, Operand row) {
    List<Word> newSum = emitLayerSum(code, code.getParameter(2), row);
    for (int bit = 0; bit < LAYER_SUM_BITS; bit++) {
      Operand index = row.plus(bit * PLANE_STRIDE);
      sum.addWord(bit, code.load(code.getParameter(0), index));
      sum.addWord(bit, code.load(code.getParameter(1), index));
      sum.addWord(bit, newSum.get(bit));
    }
    storePlanes(code, code.getParameter(0), row, newSum);
  }

  private void addNeighbours(KernelCode code, BitSlicedSum sum, Operand row) {
    for (int dz = -1; dz <= 1; dz++) {
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          if (neighbourhood.contains(dx, dy, dz)) {
            sum.addWord(
                0, code.load(code.getParameter(1 + dz), row.plus((dx + 1) * PLANE_STRIDE + dy)));
          }
        }
      }
    }
  }

  private static List<Word> emitLayerSum(KernelCode code, Operand rowSums, Operand row) {
    BitSlicedSum sum = new BitSlicedSum(code, LAYER_SUM_BITS);
    for (int dy = -1; dy <= 1; dy++) {
      for (int bit = 0; bit < ROW_SUM_BITS; bit++) {
        sum.addWord(bit, code.load(rowSums, row.plus(bit * PLANE_STRIDE + dy)));
      }
    }
    return sum.emitBits();
  }

  private static void storePlanes(KernelCode code, Operand array, Operand row, List<Word> planes) {
    for (int plane = 0; plane < planes.size(); plane++) {
      code.store(array, row.plus(plane * PLANE_STRIDE), planes.get(plane));
    }
  }
}
