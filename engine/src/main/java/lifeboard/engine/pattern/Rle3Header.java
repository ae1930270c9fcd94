package lifeboard.engine.pattern;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Voxel;
import org.jspecify.annotations.Nullable;

/**
 * One header line of RLE3, as {@code key=value} pairs: either the first line, such as {@code 3D
 * version=1 size=40 pos=19,18,18}, or the size line, such as {@code x=2 y=4 z=4 rule=3D4,7/5,8}.
 * Unknown keys are ignored. 3D.lua ignores them too, so {@code box} and {@code edges} can describe
 * the boards that it does not have.
 */
record Rle3Header(Map<String, String> values, SourcePosition position) {
  /** The size of 3D.lua's largest grid, which it assumes if the file gives none. */
  private static final int DEFAULT_SIZE = 100;

  /** A value ends at the next key, so that it may contain spaces. */
  private static final java.util.regex.Pattern KEY =
      java.util.regex.Pattern.compile("(?<![^\\h,])(\\w++)\\h*+=");

  /** Parses the pairs of {@code line}, which starts at {@code position}. */
  static Rle3Header parse(String line, SourcePosition position) {
    Map<String, String> values = new HashMap<>();
    Matcher key = KEY.matcher(line);
    for (boolean hasKey = key.find(); hasKey; ) {
      String name = key.group(1).toLowerCase(Locale.ROOT);
      int start = key.end();
      hasKey = key.find();
      String value = TextScanner.strip(line.substring(start, hasKey ? key.start() : line.length()));
      values.put(
          name, hasKey && value.endsWith(",") ? value.substring(0, value.length() - 1) : value);
    }
    return new Rle3Header(values, position);
  }

  /** Returns the first line for {@code pattern}, whose live cells start at {@code origin}. */
  static String formatFirstLine(Pattern pattern, Voxel origin) {
    Geometry volume = pattern.geometry();
    int size = Math.max(volume.width(), Math.max(volume.height(), volume.depth()));
    StringBuilder line = new StringBuilder("3D version=1 size=" + size);
    if (!origin.equals(new Voxel(0, 0, 0))) {
      line.append(" pos=" + origin.x() + "," + origin.y() + "," + origin.z());
    }
    if (pattern.getWritableGeneration() > 0) {
      line.append(" gen=" + pattern.getWritableGeneration());
    }
    if (!volume.equals(Geometry.createVolume(size, size, size, volume.edges()))) {
      line.append(" box=" + volume.width() + "," + volume.height() + "," + volume.depth());
    }
    return line + (volume.edges() == Edges.DEAD ? " edges=dead" : "");
  }

  @Nullable String getValue(String key) {
    return values.get(key);
  }

  void checkVersion() {
    if (!values.getOrDefault("version", "1").equals("1")) {
      throw createValueError("version", "1");
    }
  }

  Geometry parseGeometry() {
    int size = parseIntegers("size", 1, 1, Geometry.MAX_VOLUME_SIDE, DEFAULT_SIZE)[0];
    int[] box = parseIntegers("box", 3, 1, Geometry.MAX_VOLUME_SIDE, size);
    Edges edges =
        switch (values.getOrDefault("edges", "wrap").toLowerCase(Locale.ROOT)) {
          case "wrap" -> Edges.WRAP;
          case "dead" -> Edges.DEAD;
          default -> throw createValueError("edges", "dead or wrap");
        };
    return Geometry.createVolume(box[0], box[1], box[2], edges);
  }

  Voxel parseOrigin() {
    int[] origin = parseIntegers("pos", 3, 0, Geometry.MAX_VOLUME_SIDE - 1, 0);
    return new Voxel(origin[0], origin[1], origin[2]);
  }

  /** Returns the size of the pattern along the axis named {@code key}, or 0 if it is not given. */
  int parseSide(String key) {
    return parseIntegers(key, 1, 0, Geometry.MAX_VOLUME_SIDE, 0)[0];
  }

  private int[] parseIntegers(String key, int count, int min, int max, int defaultValue) {
    int[] numbers = new int[count];
    String value = values.get(key);
    if (value == null) {
      Arrays.fill(numbers, defaultValue);
      return numbers;
    }
    String[] items = value.split(",", -1);
    for (int index = 0; index < count; index++) {
      String item = items.length == count ? TextScanner.strip(items[index]) : "";
      numbers[index] = item.matches("\\d{1,9}") ? Integer.parseInt(item) : -1;
      if (numbers[index] < min || numbers[index] > max) {
        throw createValueError(
            key, (count == 1 ? "an integer" : "three integers") + " from " + min + " to " + max);
      }
    }
    return numbers;
  }

  private PatternException createValueError(String key, String expected) {
    return position.createError(
        "%s must be %s, but is \"%.40s\"".formatted(key, expected, values.get(key)));
  }
}
