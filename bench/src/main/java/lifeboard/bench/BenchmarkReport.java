package lifeboard.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** Prints benchmark results to standard output, in the same format in every locale. */
final class BenchmarkReport {
  private BenchmarkReport() {}

  @FormatMethod
  static void printResult(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
