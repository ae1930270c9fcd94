package lifeboard.engine.pattern;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import lifeboard.engine.Geometry;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.ColouredRule;

/** The writable formats. {@link Patterns} also reads Life 1.05, MCell, dblife and apgcodes. */
public enum PatternFormat {
  RLE("RLE", "rle"),
  PLAINTEXT("Plaintext", "cells"),
  LIFE_106("Life 1.06", "lif life"),
  MACROCELL("Macrocell", "mc"),
  PATTERN_STRING("Pattern string", "txt"),
  RLE3("RLE3", "rle3");

  private static final String GZIP_EXTENSION = ".gz";

  private final String displayName;
  private final String extensions;

  PatternFormat(String displayName, String extensions) {
    this.displayName = displayName;
    this.extensions = extensions;
  }

  /**
   * Returns the format for the extension of a name such as {@code gun.rle} or {@code GUN.MC.GZ}.
   */
  public static Optional<PatternFormat> forFileName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    for (PatternFormat format : values()) {
      for (String extension : format.getExtensions()) {
        if (name.endsWith("." + extension) || name.endsWith("." + extension + GZIP_EXTENSION)) {
          return Optional.of(format);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the format for the extension of {@code file}.
   *
   * @throws PatternException if the extension is unknown; the message lists the supported ones
   */
  public static PatternFormat of(Path file) {
    return forFileName(file.toString()).orElseThrow(PatternFormat::createUnknownExtensionError);
  }

  /**
   * Returns the format in which to transfer {@code pattern}: RLE3 for a volume, macrocell for a
   * tree if its rule allows, and otherwise RLE.
   */
  public static PatternFormat selectForTransfer(Pattern pattern) {
    if (pattern.geometry().isVolume()) {
      return RLE3;
    }
    return pattern.content() instanceof Quadtree
            && MacrocellWriter.supportsRule(pattern.getRuleOrDefault())
        ? MACROCELL
        : RLE;
  }

  /** Returns whether this format has the number of dimensions of {@code geometry}. */
  public boolean supportsDimensions(Geometry geometry) {
    return geometry.isVolume() == (this == RLE3);
  }

  public String getDisplayName() {
    return displayName;
  }

  /** Returns the extensions in lower case without the dot, the preferred one first. */
  public List<String> getExtensions() {
    return List.of(extensions.split(" "));
  }

  /**
   * Returns display text for each property of {@code pattern} that this format omits, such as "the
   * board's size and edges". But for colours, the shape, the states and the rule are never lost:
   * {@link #write} throws instead.
   */
  public List<String> listLosses(Pattern pattern) {
    List<String> losses = new ArrayList<>();
    if (this == PLAINTEXT && new GollyRule(pattern).hasGeometrySuffix()) {
      losses.add("the board's size and edges");
    }
    if (this == PATTERN_STRING && !pattern.geometry().isBounded()) {
      losses.add("that the board is unbounded");
    }
    if (this == LIFE_106 && !(pattern.name().isEmpty() && pattern.author().isEmpty())) {
      losses.add("the name and author");
    }
    if ((this == LIFE_106 || this == PATTERN_STRING) && !pattern.comments().isEmpty()) {
      losses.add("the comments");
    }
    boolean keepsGeneration =
        (this == RLE || this == RLE3 || this == MACROCELL)
            && pattern.getWritableGeneration() == pattern.generation();
    if (pattern.generation() > 0 && !keepsGeneration) {
      losses.add("the generation count");
    }
    if (pattern.rule() instanceof ColouredRule && this != RLE && this != MACROCELL) {
      losses.add("the colours");
    }
    return losses;
  }

  /**
   * Writes a complete file, and leaves {@code writer} open.
   *
   * @throws PatternException before any output, if this format cannot represent {@code pattern}
   */
  public void write(Pattern pattern, Writer writer) throws IOException {
    BufferedTextWriter.write(writer, out -> write(pattern, out));
  }

  /** Returns the text that {@link #write} would write. */
  public String format(Pattern pattern) {
    return BufferedTextWriter.writeToString(out -> write(pattern, out));
  }

  static boolean isGzipped(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(GZIP_EXTENSION);
  }

  private void write(Pattern pattern, BufferedTextWriter out) {
    if (!supportsDimensions(pattern.geometry())) {
      throw new PatternException(
          this == RLE3
              ? "RLE3 holds only 3-D patterns, and this one is 2-D. Use RLE (.rle)"
              : displayName + " holds only 2-D patterns, and this one is 3-D. Use RLE3 (.rle3)");
    }
    if (this != RLE) {
      pattern.checkRuleSpecified();
    }
    switch (this) {
      case RLE -> RleWriter.write(pattern, out);
      case PLAINTEXT -> PlaintextWriter.write(pattern.withoutColours(), out);
      case LIFE_106 -> Life10xFormat.write(pattern.withoutColours(), out);
      case RLE3 -> Rle3Writer.write(pattern, out);
      case MACROCELL -> MacrocellWriter.write(pattern, out);
      case PATTERN_STRING -> {
        PatternString.write(pattern, out);
        out.append('\n');
      }
    }
  }

  private static PatternException createUnknownExtensionError() {
    String supportedExtensions =
        Arrays.stream(values()).map(f -> "." + f.getExtensions().getFirst()).collect(joining(", "));
    return new PatternException(
        "The file name must end in one of " + supportedExtensions + ", with or without .gz");
  }
}
