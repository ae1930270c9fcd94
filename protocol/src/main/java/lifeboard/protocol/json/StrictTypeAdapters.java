package lifeboard.protocol.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.WireEnum;
import lifeboard.protocol.tile.TileDiff;
import org.jspecify.annotations.Nullable;

/**
 * Gson adapters for field types, without coercion. Gson's defaults accept "5" as a number and 5 as
 * a string.
 */
final class StrictTypeAdapters {
  private static final int MAX_QUOTED_LENGTH = 60;

  private StrictTypeAdapters() {}

  static GsonBuilder registerAll(GsonBuilder gson) {
    TypeAdapter<Integer> intAdapter =
        createAdapter(
            in -> (int) readInteger(in, Integer.MIN_VALUE, Integer.MAX_VALUE), JsonWriter::value);
    TypeAdapter<Long> longAdapter =
        createAdapter(in -> readInteger(in, Long.MIN_VALUE, Long.MAX_VALUE), JsonWriter::value);
    TypeAdapter<Double> doubleAdapter =
        createAdapter(StrictTypeAdapters::readDouble, JsonWriter::value);
    TypeAdapter<Boolean> booleanAdapter =
        createAdapter(
            in -> expectToken(in, JsonToken.BOOLEAN, "true or false").nextBoolean(),
            JsonWriter::value);
    return gson.registerTypeAdapterFactory(StrictTypeAdapters::createRecordOrEnumAdapter)
        .registerTypeAdapter(int.class, intAdapter)
        .registerTypeAdapter(Integer.class, intAdapter)
        .registerTypeAdapter(long.class, longAdapter)
        .registerTypeAdapter(Long.class, longAdapter)
        .registerTypeAdapter(double.class, doubleAdapter)
        .registerTypeAdapter(Double.class, doubleAdapter)
        .registerTypeAdapter(boolean.class, booleanAdapter)
        .registerTypeAdapter(Boolean.class, booleanAdapter)
        .registerTypeAdapter(
            String.class, createAdapter(StrictTypeAdapters::readString, JsonWriter::value))
        .registerTypeAdapter(
            Rate.class, createAdapter(StrictTypeAdapters::readRate, StrictTypeAdapters::writeRate))
        .registerTypeAdapter(TileDiff.class, new TileDiffAdapter())
        .registerTypeHierarchyAdapter(
            Rule.class,
            createAdapter(StrictTypeAdapters::readRule, (out, rule) -> out.value(rule.toString())))
        .registerTypeAdapter(
            Cells.class,
            createAdapter(in -> parseCells(readString(in)), StrictTypeAdapters::writeCells));
  }

  static JsonReader expectToken(JsonReader in, JsonToken token, String expectedDescription)
      throws IOException {
    if (in.peek() != token) {
      throw new Refusal(ErrorCode.MALFORMED, "expected " + expectedDescription);
    }
    return in;
  }

  /**
   * Returns the value of a JSON number such as 7, 7.0 or 7e0; null unless it is an integer that
   * fits a long.
   */
  static @Nullable Long tryParseLong(String number) {
    try {
      return number.length() > MAX_QUOTED_LENGTH ? null : new BigDecimal(number).longValueExact();
    } catch (ArithmeticException | NumberFormatException e) {
      return null;
    }
  }

  /** Truncates and quotes untrusted {@code text} for an error message. */
  static String quote(String text) {
    return '"' + truncate(text) + '"';
  }

  private static String truncate(String text) {
    return text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
  }

  private static long readInteger(JsonReader in, long min, long max) throws IOException {
    String number = expectToken(in, JsonToken.NUMBER, "an integer").nextString();
    Long value = tryParseLong(number);
    if (value == null || value < min || value > max) {
      throw new IllegalArgumentException(
          "expected an integer from " + min + " to " + max + ", not " + truncate(number));
    }
    return value;
  }

  private static double readDouble(JsonReader in) throws IOException {
    double value = Double.parseDouble(expectToken(in, JsonToken.NUMBER, "a number").nextString());
    if (Double.isInfinite(value)) {
      throw new IllegalArgumentException("the number is too large");
    }
    return value;
  }

  static String readString(JsonReader in) throws IOException {
    return expectToken(in, JsonToken.STRING, "a string").nextString();
  }

  static void writeCells(JsonWriter out, Cells cells) throws IOException {
    out.value(Rle.format(Pattern.of(cells)));
  }

  static Cells parseCells(String text) {
    Cells cells = Rle.parseCells(text, Limits.MAX_PASTE_BYTES);
    try {
      // Command.Paste performs the same translation, but with no memory limit.
      var _ = cells.translateToOrigin(Limits.MAX_PASTE_BYTES);
      return cells;
    } catch (ResourceLimitException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static Rule readRule(JsonReader in) throws IOException {
    return Rule.parse(readString(in));
  }

  private static Rate readRate(JsonReader in) throws IOException {
    if (in.peek() != JsonToken.STRING) {
      return new Rate(readDouble(in));
    }
    String name = in.nextString();
    if (!name.equals("max")) {
      throw new IllegalArgumentException("expected a number or \"max\", not " + quote(name));
    }
    return Rate.MAX;
  }

  private static void writeRate(JsonWriter out, Rate rate) throws IOException {
    if (rate.isMax()) {
      out.value("max");
    } else {
      out.jsonValue(BigDecimal.valueOf(rate.perSecond()).stripTrailingZeros().toPlainString());
    }
  }

  private static <T> @Nullable TypeAdapter<T> createRecordOrEnumAdapter(
      Gson gson, TypeToken<T> token) {
    @SuppressWarnings("unchecked") // Neither records nor enums are generic here.
    Class<T> type = (Class<T>) token.getRawType();
    if (type == Geometry.class) {
      TypeAdapter<GeometryJson> json = gson.getAdapter(GeometryJson.class);
      return createAdapter(
          in -> type.cast(json.read(in).toGeometry()),
          (out, geometry) -> json.write(out, GeometryJson.of((Geometry) geometry)));
    }
    if (type.isRecord()) {
      return new StrictRecordAdapter<>(gson, type);
    }
    return type.isEnum()
        ? createAdapter(
            in -> parseEnumConstant(type, readString(in)),
            (out, value) -> out.value(getWireName(value)))
        : null;
  }

  private static <T> T parseEnumConstant(Class<T> type, String name) {
    for (T constant : type.getEnumConstants()) {
      if (getWireName(constant).equals(name)) {
        return constant;
      }
    }
    List<String> validNames =
        Stream.of(type.getEnumConstants()).map(StrictTypeAdapters::getWireName).toList();
    throw new IllegalArgumentException("expected one of " + validNames + ", not " + quote(name));
  }

  private static String getWireName(Object constant) {
    return switch (constant) {
      case WireEnum wireEnum -> wireEnum.getWireName();
      // The engine knows nothing of the protocol, so the names of its constants are here.
      case Edges edges ->
          switch (edges) {
            case DEAD -> "dead";
            case WRAP -> "wrap";
            case KLEIN_X -> "klein_x";
            case KLEIN_Y -> "klein_y";
            case CROSS_SURFACE -> "cross_surface";
            case SPHERE -> "sphere";
          };
      case Axis axis -> axis.getLabel();
      case Algorithm algorithm ->
          switch (algorithm) {
            case AUTO -> "auto";
            case TILED -> "tiled";
            case HASHLIFE -> "hashlife";
          };
      default -> throw new LinkageError(constant.getClass() + " must implement WireEnum");
    };
  }

  private static <T> TypeAdapter<T> createAdapter(ValueReader<T> reader, ValueWriter<T> writer) {
    return new TypeAdapter<>() {
      @Override
      public T read(JsonReader in) throws IOException {
        return reader.read(in);
      }

      @Override
      public void write(JsonWriter out, T value) throws IOException {
        writer.write(out, value);
      }
    };
  }

  private interface ValueReader<T> {
    T read(JsonReader in) throws IOException;
  }

  private interface ValueWriter<T> {
    void write(JsonWriter out, T value) throws IOException;
  }
}
