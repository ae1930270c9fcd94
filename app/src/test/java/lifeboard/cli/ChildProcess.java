package lifeboard.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lifeboard.client.link.BoardAddress;

/** Runs the program in a child process, with its settings and data in a test directory. */
final class ChildProcess implements AutoCloseable {
  final Process process;

  private final BufferedReader output;

  ChildProcess(Path home, Map<String, String> variables, String... arguments) throws IOException {
    this(new ProcessBuilder(createMainCommand(home, arguments)), variables);
  }

  ChildProcess(ProcessBuilder builder, Map<String, String> variables) throws IOException {
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("LIFEBOARD_.*|XDG_.*_HOME|(LOCAL)?APPDATA"));
    builder.environment().putAll(variables);
    process = builder.redirectErrorStream(true).start();
    output = process.inputReader();
  }

  static String getJdkToolPath(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** Reads the output until the process closes it. */
  List<String> readRemainingLines() {
    return output.lines().toList();
  }

  /**
   * Reads the output up to and including the next line that contains {@code text}, and returns that
   * line.
   */
  String readLineContaining(String text) {
    return output.lines().filter(line -> line.contains(text)).findFirst().orElseThrow();
  }

  /** Reads the join address from a server's log. */
  BoardAddress readServerAddress() {
    return BoardAddress.parse(
        readLineContaining("./lifeboard ").replaceFirst(".*\\./lifeboard ", ""));
  }

  int waitForExit() {
    return process.onExit().join().exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  /** Returns the command that runs {@code mainClass} from the tests' class path. */
  static List<String> createJavaCommand(
      List<String> javaOptions, Class<?> mainClass, String... arguments) {
    List<String> command = new ArrayList<>();
    command.addAll(
        List.of(
            getJdkToolPath("java"),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED"));
    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Starts a shell script, in which {@code "$@"} is the program with {@code arguments}. */
  static ChildProcess startInShell(Path home, String script, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    command.addAll(createMainCommand(home, arguments));
    return new ChildProcess(new ProcessBuilder(command).directory(home.toFile()), Map.of());
  }

  private static List<String> createMainCommand(Path home, String... arguments) {
    return createJavaCommand(List.of("-Duser.home=" + home), Main.class, arguments);
  }
}
