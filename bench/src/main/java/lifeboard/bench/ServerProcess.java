package lifeboard.bench;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import lifeboard.cli.Main;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.local.EmbeddedServer;

/**
 * A real server in a child process, with a temporary data directory that {@link #close} deletes.
 */
final class ServerProcess implements AutoCloseable {
  private final Path dataDirectory = Files.createTempDirectory("lifeboard-bench");
  private final List<String> javaOptions;
  private final List<String> serverOptions;
  private final List<String> logLines = new CopyOnWriteArrayList<>();
  private Process process;
  private BoardAddress address;

  ServerProcess(String... javaOptions) throws IOException {
    this(List.of(), javaOptions);
  }

  ServerProcess(List<String> serverOptions, String... javaOptions) throws IOException {
    this.serverOptions = serverOptions;
    this.javaOptions = List.of(javaOptions);
    process = startProcess(0);
    address = readAddress();
  }

  /** Runs the program's main method, with {@code -Dcommit.millis} of delay added to each commit. */
  static final class ServerMain {
    private ServerMain() {}

    public static void main(String[] args) throws SQLException {
      SlowCommitDriver.install(Integer.getInteger("commit.millis", 0));
      Main.main(args);
    }
  }

  /** Includes a host key if the server is shared. */
  BoardAddress getAddress() {
    return address;
  }

  BoardClient connectHost() {
    return BoardClient.open(address, "host").whenJoined().join();
  }

  /** Returns the lines that the server has printed since it became ready. */
  List<String> getLogLines() {
    return logLines;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  Duration getCpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Reads a field of /proc/PID/status, such as VmHWM (in KB) or Threads. */
  long readProcStatus(String name) throws IOException {
    return Files.readAllLines(Path.of("/proc", "" + process.pid(), "status")).stream()
        .filter(line -> line.startsWith(name + ":"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .findAny()
        .orElseThrow();
  }

  long countOpenFiles() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("/proc", "" + process.pid(), "fd"))) {
      return files.count();
    }
  }

  /** Returns the total size of the kernel send queues of the server's sockets. */
  long readUnsentBytes() throws IOException {
    long sum = 0;
    for (String table : List.of("tcp", "tcp6")) {
      for (String line : Files.readAllLines(Path.of("/proc/net", table))) {
        String[] fields = line.strip().split("[\\s:]+", -1);
        sum +=
            fields[2].equals("%04X".formatted(address.port())) ? Long.parseLong(fields[6], 16) : 0;
      }
    }
    return sum;
  }

  /**
   * Forces a full garbage collection in the server, and returns the size of the remaining objects.
   */
  long measureLiveHeapBytes() throws IOException {
    Process jcmd =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                "" + process.pid(),
                "GC.class_histogram")
            .start();
    String total =
        jcmd.inputReader().lines().filter(line -> line.startsWith("Total")).toList().getFirst();
    return Long.parseLong(total.replaceFirst(".*\\s", ""));
  }

  /** Kills the server with SIGKILL, and restarts it on the same port after {@code downtime}. */
  void killAndRestart(Duration downtime) throws IOException {
    process.destroyForcibly().onExit().join();
    Timing.sleep(downtime);
    process = startProcess(address.port());
    address = readAddress();
  }

  /** Returns the timestamps of the stored snapshots, in epoch milliseconds. */
  List<Long> readSnapshotTimes() throws IOException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + dataDirectory.resolve("boards.db"));
        Statement query = connection.createStatement();
        ResultSet rows = query.executeQuery("SELECT time FROM snapshots")) {
      List<Long> times = new ArrayList<>();
      while (rows.next()) {
        times.add(rows.getLong(1));
      }
      return times;
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  long getStoredBytes() throws IOException {
    return listDataFiles().stream().mapToLong(file -> file.toFile().length()).sum();
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    process.onExit().join();
    for (Path file : listDataFiles()) {
      Files.delete(file);
    }
    Files.delete(dataDirectory);
  }

  private Process startProcess(int port) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules",
                "jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")));
    if (System.getProperty("os.name").equals("Linux")) {
      command.add("-XX:+UseTransparentHugePages");
    }
    command.addAll(javaOptions);
    command.addAll(
        List.of(
            ServerMain.class.getName(),
            "server",
            "--port",
            String.valueOf(port),
            "--data",
            dataDirectory.toString()));
    command.addAll(serverOptions);
    Process started = new ProcessBuilder(command).redirectErrorStream(true).start();
    Runtime.getRuntime().addShutdownHook(new Thread(started::destroy));
    return started;
  }

  private BoardAddress readAddress() {
    BufferedReader output = process.inputReader();
    if (output.lines().noneMatch(line -> line.contains("is ready"))) {
      throw new IllegalStateException(
          "The server exited before it was ready; its options were " + serverOptions);
    }
    Thread reader =
        new Thread(() -> {
          try {
            output.lines().forEach(logLines::add);
          } catch (UncheckedIOException _) {
            // The process has exited.
          }
        });
    reader.setDaemon(true);
    reader.start();
    return requireNonNull(EmbeddedServer.readAdvertisedAddress(dataDirectory));
  }

  private List<Path> listDataFiles() throws IOException {
    try (Stream<Path> files = Files.list(dataDirectory)) {
      return files.toList();
    }
  }
}
