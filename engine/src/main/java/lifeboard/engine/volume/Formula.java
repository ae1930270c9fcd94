package lifeboard.engine.volume;

import java.util.function.IntFunction;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Word;

/**
 * A Boolean function of up to six variables, as a tree of bitwise operations. Bit i of a truth
 * table is the value for the input in which variable v has bit v of i.
 */
sealed interface Formula {
  Formula FALSE = new Constant(0);
  Formula TRUE = new Constant(-1L);

  long getTruthTable();

  /** Returns the number of instructions. */
  int getCost();

  Word emitWord(KernelCode code, IntFunction<Word> variables);

  /** All bits clear, or all bits set. */
  record Constant(long word) implements Formula {
    @Override
    public long getTruthTable() {
      return word;
    }

    @Override
    public int getCost() {
      return 0;
    }

    @Override
    public Word emitWord(KernelCode code, IntFunction<Word> variables) {
      return code.broadcast(word);
    }
  }

  /** An input. */
  record Variable(int index) implements Formula {
    @Override
    public long getTruthTable() {
      // -1 / 3 is 0x5555..., -1 / 5 is 0x3333..., and so on.
      return ~Long.divideUnsigned(-1L, (1L << (1 << index)) + 1);
    }

    @Override
    public int getCost() {
      return 0;
    }

    @Override
    public Word emitWord(KernelCode code, IntFunction<Word> variables) {
      return variables.apply(index);
    }
  }

  /** A binary operation. */
  record Binary(Operator operator, Formula left, Formula right) implements Formula {
    @Override
    public long getTruthTable() {
      long first = left.getTruthTable();
      long second = right.getTruthTable();
      return switch (operator) {
        case AND -> first & second;
        case AND_NOT -> first & ~second;
        case OR -> first | second;
        case XOR -> first ^ second;
      };
    }

    @Override
    public int getCost() {
      return left.getCost() + right.getCost() + (operator == Operator.AND_NOT ? 2 : 1);
    }

    @Override
    public Word emitWord(KernelCode code, IntFunction<Word> variables) {
      Word first = left.emitWord(code, variables);
      Word second = right.emitWord(code, variables);
      return switch (operator) {
        case AND -> code.and(first, second);
        case AND_NOT -> code.andNot(first, second);
        case OR -> code.or(first, second);
        case XOR -> code.xor(first, second);
      };
    }
  }

  /** The operations of {@link KernelCode}. */
  enum Operator {
    AND,
    AND_NOT,
    OR,
    XOR
  }
}
