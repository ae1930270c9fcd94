package lifeboard.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.engine.io.AtomicFileWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Persistent user settings. Reads come from memory and writes are asynchronous, so the event
 * dispatch thread may call them. A failed write is only logged. Thread-safe.
 */
public final class SettingsStore {
  private static final Logger LOG = LoggerFactory.getLogger(SettingsStore.class);
  private static final int MAX_RECENT_ENTRIES = 8;
  private static final Object FILE_LOCK_MONITOR = new Object();

  private final Path file;
  private final Properties values = new Properties();
  private @Nullable String loadError;
  private CompletableFuture<Void> lastWrite = CompletableFuture.completedFuture(null);

  /** Reads the settings file, so it must not be called on the event dispatch thread. */
  public SettingsStore(Path directory) {
    file = directory.resolve("settings.properties");
    try {
      loadFile(values);
    } catch (IOException | IllegalArgumentException e) {
      loadError =
          "Your settings and keys cannot be read, and changes will not be saved until you fix or delete "
              + file
              + ". "
              + e.getMessage();
    }
  }

  /** Returns the error message if the constructor could not read the file. */
  public Optional<String> getLoadError() {
    return Optional.ofNullable(loadError);
  }

  public @Nullable String get(String key) {
    return values.getProperty(key);
  }

  public void put(String key, String value) {
    update(settings -> settings.setProperty(key, value));
  }

  /**
   * Applies {@code change} to this process's settings now, and in the background to the file's
   * current content. It must therefore derive all that it writes from its argument.
   */
  public synchronized void update(Consumer<Properties> change) {
    change.accept(values);
    lastWrite =
        lastWrite.thenRunAsync(() -> {
          try {
            updateFile(change);
          } catch (IOException | IllegalArgumentException e) {
            LOG.warn("Cannot write {}: {}", file, e.toString());
          }
        });
  }

  /**
   * Returns the value of {@code key}, after storing {@code candidate} if no process has stored one.
   * If the file cannot be written, the candidate lasts only for this process. Blocks on the disk.
   */
  synchronized String getOrStore(String key, String candidate) {
    Consumer<Properties> storeIfAbsent =
        settings -> {
          if (settings.getProperty(key, "").isEmpty()) {
            settings.setProperty(key, candidate);
          }
        };
    if (values.getProperty(key, "").isEmpty()) {
      try {
        values.setProperty(key, updateFile(storeIfAbsent).getProperty(key));
      } catch (IOException | IllegalArgumentException e) {
        LOG.debug("Cannot store {} in {}", key, file, e);
        storeIfAbsent.accept(values);
      }
    }
    return values.getProperty(key);
  }

  /** Returns a copy of this process's settings. */
  synchronized Properties copySettings() {
    return (Properties) values.clone();
  }

  /** Returns the list stored under {@code key}, most recent first. */
  public List<String> listRecentValues(String key) {
    return values.getProperty(key, "").lines().toList();
  }

  public void addRecent(String key, String value) {
    update(settings ->
        settings.setProperty(
            key,
            Stream.concat(Stream.of(value), settings.getProperty(key, "").lines())
                .distinct()
                .limit(MAX_RECENT_ENTRIES)
                .collect(Collectors.joining("\n"))));
  }

  /** Blocks until all pending writes have finished. */
  public synchronized void flush() {
    lastWrite.join();
  }

  private void loadFile(Properties target) throws IOException {
    if (Files.exists(file)) {
      target.load(new StringReader(new String(Files.readAllBytes(file), UTF_8)));
    }
  }

  /**
   * Reads, modifies and replaces the file under an inter-process lock, and returns the result. An
   * unreadable file is not replaced, because it may contain the only copy of a key.
   */
  private Properties updateFile(Consumer<Properties> change) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    // A file lock excludes only other processes; a second one in this JVM would throw.
    synchronized (FILE_LOCK_MONITOR) {
      // On a separate file, because the settings file is replaced by a rename.
      try (FileChannel lockFile =
              FileChannel.open(file.resolveSibling("settings.lock"), CREATE, WRITE);
          var _ = lockFile.lock()) {
        Properties settings = new Properties();
        loadFile(settings);
        change.accept(settings);
        AtomicFileWriter.writeOwnerOnly(
            file, out -> settings.store(new OutputStreamWriter(out, UTF_8), null));
        return settings;
      }
    }
  }
}
