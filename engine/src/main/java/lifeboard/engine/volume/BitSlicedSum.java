package lifeboard.engine.volume;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Word;

/** Emits a carry-save adder tree, which adds 64 numbers at once in each lane. */
final class BitSlicedSum {
  private final KernelCode code;

  /** The addends of each binary weight. The last list has those of every higher weight. */
  private final List<Deque<Word>> columns = new ArrayList<>();

  /** Creates a sum of which the lowest {@code bitCount} bits are needed. */
  BitSlicedSum(KernelCode code, int bitCount) {
    this.code = code;
    for (int bit = 0; bit <= bitCount; bit++) {
      columns.add(new ArrayDeque<>());
    }
  }

  /** Adds 2^{@code bit} wherever {@code word} is set. */
  void addWord(int bit, Word word) {
    columns.get(Math.min(bit, columns.size() - 1)).add(word);
  }

  /**
   * Emits the adders, and returns the bits of the sum from the lowest. The JIT drops unused gates.
   */
  List<Word> emitBits() {
    List<Word> bits = new ArrayList<>();
    for (int bit = 0; bit < columns.size() - 1; bit++) {
      Deque<Word> column = columns.get(bit);
      while (column.size() > 1) {
        Word first = column.remove();
        Word second = column.remove();
        Word sum = code.xor(first, second);
        Word carry = code.and(first, second);
        if (!column.isEmpty()) {
          Word third = column.remove();
          carry = code.or(carry, code.and(sum, third));
          sum = code.xor(sum, third);
        }
        column.add(sum);
        addWord(bit + 1, carry);
      }
      bits.add(column.isEmpty() ? code.broadcast(0) : column.element());
    }
    return bits;
  }

  /**
   * After {@link #emitBits}, returns {@code word} without the positions whose sum has more bits.
   */
  Word clearOverflows(Word word) {
    return columns.getLast().stream()
        .reduce(code::or)
        .map(overflow -> code.andNot(word, overflow))
        .orElse(word);
  }
}
