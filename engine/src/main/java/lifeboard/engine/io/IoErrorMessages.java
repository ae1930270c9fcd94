package lifeboard.engine.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Formats file I/O errors for display to the user. */
public final class IoErrorMessages {
  private IoErrorMessages() {}

  /** Returns a reason such as "Permission denied", without the file name, which the caller adds. */
  public static String formatReason(IOException exception) {
    String reason =
        switch (exception) {
          case NoSuchFileException _ -> "No such file or directory";
          case AccessDeniedException _ -> "Permission denied";
          case FileAlreadyExistsException _ -> "A file with that name already exists";
          case FileSystemException fileException -> fileException.getReason();
          default -> exception.getMessage();
        };
    return Objects.requireNonNullElse(reason, "The file could not be read or written");
  }

  /**
   * Throws if {@code file} is a directory. Each platform reports that differently, and Windows as
   * "access denied".
   */
  public static void checkNotDirectory(Path file) throws FileSystemException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "Is a directory, not a file");
    }
  }
}
