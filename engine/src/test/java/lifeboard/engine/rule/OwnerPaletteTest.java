package lifeboard.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Checks the owners' colours, and that of cells without an owner, as colour-blind people see them.
 */
class OwnerPaletteTest {
  /** In Oklab, where a just noticeable difference is about 0.02. */
  private static final double MIN_DISTANCE = 0.1;

  /**
   * Contrast ratios as WCAG defines them. Yellow cannot reach 3 on white without becoming brown.
   */
  private static final double MIN_LIGHT_CONTRAST = 2.1;

  private static final double MIN_DARK_CONTRAST = 3;

  private static final String LINEAR_RGB_TO_LMS =
      "0.4122214708 0.5363325363 0.0514459929 0.2119034982 0.6806995451 0.1073969566 0.0883024619 0.2817188376 0.6299787005";
  private static final String LMS_TO_OKLAB =
      "0.2104542553 0.7936177850 -0.0040720468 1.9779984951 -2.4285922050 0.4505937099 0.0259040371 0.7827717662 -0.8086757660";

  /** The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB. */
  enum Vision {
    NORMAL("1 0 0 0 1 0 0 0 1"),
    PROTANOPIA(
        "0.152286 1.052583 -0.204868 0.114503 0.786281 0.099216 -0.003882 -0.048116 1.051998"),
    DEUTERANOPIA(
        "0.367322 0.860646 -0.227968 0.280085 0.672501 0.047413 -0.011820 0.042940 0.968881"),
    TRITANOPIA(
        "1.255528 -0.076749 -0.178779 -0.078411 0.930809 0.147602 0.004733 0.691367 0.303900");

    private final String matrix;

    Vision(String matrix) {
      this.matrix = matrix;
    }

    double[] toLinearRgb(int rgb) {
      double[] linear =
          IntStream.of(16, 8, 0)
              .mapToDouble(shift -> (rgb >> shift & 0xff) / 255.0)
              .map(value ->
                  value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
              .toArray();
      return Arrays.stream(multiplyMatrix(matrix, linear))
          .map(value -> Math.clamp(value, 0, 1))
          .toArray();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyPairIsDistinct(Vision vision) {
    for (boolean isDark : new boolean[] {false, true}) {
      for (int first = 0; first <= ColouredRule.NO_OWNER; first++) {
        for (int second = 0; second < first; second++) {
          double[] a = toOklab(vision.toLinearRgb(StateColours.getOwnerRgb(first, isDark)));
          double[] b = toOklab(vision.toLinearRgb(StateColours.getOwnerRgb(second, isDark)));

          assertThat(Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2])))
              .as("colours %d and %d, dark %s", first, second, isDark)
              .isGreaterThan(MIN_DISTANCE);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyColourContrastsWithBackground(Vision vision) {
    for (boolean isDark : new boolean[] {false, true}) {
      double background = computeLuminance(vision, StateColours.getRgb(Rule.CONWAY, 0, isDark));
      for (int colour = 0; colour <= ColouredRule.NO_OWNER; colour++) {
        double cell = computeLuminance(vision, StateColours.getOwnerRgb(colour, isDark));

        assertThat((Math.max(cell, background) + 0.05) / (Math.min(cell, background) + 0.05))
            .as("colour %d, dark %s", colour, isDark)
            .isGreaterThan(isDark ? MIN_DARK_CONTRAST : MIN_LIGHT_CONTRAST);
      }
    }
  }

  private static double computeLuminance(Vision vision, int rgb) {
    double[] linear = vision.toLinearRgb(rgb);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
  }

  private static double[] toOklab(double[] linearRgb) {
    return multiplyMatrix(
        LMS_TO_OKLAB,
        Arrays.stream(multiplyMatrix(LINEAR_RGB_TO_LMS, linearRgb)).map(Math::cbrt).toArray());
  }

  /** {@code matrix} has nine numbers, row by row. */
  private static double[] multiplyMatrix(String matrix, double[] vector) {
    double[] elements =
        Arrays.stream(matrix.split(" ", 0)).mapToDouble(Double::parseDouble).toArray();
    double[] product = new double[3];
    for (int index = 0; index < elements.length; index++) {
      product[index / 3] += elements[index] * vector[index % 3];
    }
    return product;
  }
}
