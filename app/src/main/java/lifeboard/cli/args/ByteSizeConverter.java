package lifeboard.cli.args;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converts a size such as {@code 500M} or {@code 1.5G} to bytes. Units are powers of 1,024. */
public final class ByteSizeConverter implements ITypeConverter<@Nullable Long> {
  private static final String UNITS = "KMGT";

  /** The unit is required, since a bare 10 is more likely to mean gigabytes than bytes. */
  private static final Pattern SIZE =
      Pattern.compile("(\\d{1,6}(?:\\.\\d{1,6})?) ?([" + UNITS + "])(?:I?B)?");

  /** Returns null for empty text, which is how Compose passes a variable that is not set. */
  @Override
  public @Nullable Long convert(String text) {
    if (text.isEmpty()) {
      return null;
    }
    Matcher size = SIZE.matcher(text.strip().toUpperCase(Locale.ROOT));
    if (size.matches()) {
      long unitBytes = 1L << (10 * (UNITS.indexOf(size.group(2)) + 1));
      long byteCount =
          new BigDecimal(size.group(1)).multiply(BigDecimal.valueOf(unitBytes)).longValue();
      if (byteCount > 0) {
        return byteCount;
      }
    }
    throw new TypeConversionException(
        "expected a positive size of up to six digits with a unit (K, M, G or T), such as 500M or 10G, but was '"
            + text
            + "'");
  }
}
