package lifeboard.desktop.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.text.TextFormats;

/** Builds the names of saved files. */
final class FileNames {
  private static final int MAX_BASE_NAME_LENGTH = 60;

  private FileNames() {}

  /**
   * Converts {@code title} to a file name that is valid on every platform and has no pattern
   * extension.
   */
  static String toBaseName(String title) {
    String withoutExtension =
        PatternFormat.forFileName(title).isPresent()
            ? title.replaceFirst("(?i)\\.\\w+(\\.gz)?$", "")
            : title;
    String baseName = withoutExtension.replaceAll("[^\\p{L}\\p{N}_'()+-]+", " ").strip();
    return baseName.isEmpty() ? "board" : TextFormats.abbreviate(baseName, MAX_BASE_NAME_LENGTH);
  }

  /**
   * Returns {@code file} if it has one of {@code extensions} (optionally followed by ".gz"), and
   * otherwise appends {@code defaultExtension}.
   */
  static Path ensureExtension(Path file, List<String> extensions, String defaultExtension) {
    String name = PatternSource.getFileName(file);
    String lowerCaseName = name.toLowerCase(Locale.ROOT);
    String uncompressedName =
        PatternFormat.forFileName(name).isPresent()
            ? lowerCaseName.replaceFirst("\\.gz$", "")
            : lowerCaseName;
    return extensions.stream().anyMatch(extension -> uncompressedName.endsWith("." + extension))
        ? file
        : file.resolveSibling(name + "." + defaultExtension);
  }
}
