package lifeboard.server.storage;

import static java.util.Objects.requireNonNull;

import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import org.jspecify.annotations.Nullable;

/** A failure to read or write the {@link Store}. Its message is user-facing. */
public final class StorageException extends RuntimeException implements ErrorInfo.Source {
  /** The cause of a failure, which determines whether a retry can succeed. */
  public enum Kind {
    /** A transient error, such as a full disk or an I/O error. */
    UNAVAILABLE,
    /** Stored data is missing or does not match its checksum. */
    DAMAGED,
    /** A permanent write error. */
    WRITE_REJECTED,
    /** The requested moment is older than the retained history. */
    HISTORY_EXPIRED
  }

  private final Kind kind;

  public StorageException(Kind kind, String message) {
    this(kind, message, null);
  }

  public StorageException(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  /** {@code detail} is a clause that says what is damaged. */
  public static StorageException ofDamage(String detail) {
    return new StorageException(Kind.DAMAGED, "The stored board is damaged: " + detail);
  }

  public static StorageException ofExpiredMoment(long moment) {
    return new StorageException(
        Kind.HISTORY_EXPIRED, "Moment " + moment + " is older than the board's history");
  }

  public static StorageException ofRejectedWrite(String reason, Throwable cause) {
    return new StorageException(
        Kind.WRITE_REJECTED, "The database rejected a write: " + reason, cause);
  }

  public Kind getKind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  @Override
  public ErrorInfo getErrorInfo() {
    ErrorCode code =
        switch (kind) {
          case UNAVAILABLE, DAMAGED, WRITE_REJECTED -> ErrorCode.STORAGE;
          case HISTORY_EXPIRED -> ErrorCode.FORGOTTEN;
        };
    return new ErrorInfo(code, getMessage());
  }
}
