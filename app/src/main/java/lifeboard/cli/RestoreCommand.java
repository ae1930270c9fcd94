package lifeboard.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import lifeboard.cli.args.PatternFiles;
import lifeboard.server.storage.sqlite.SqliteBackupRestore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "restore",
    description =
        "Restores a backup, and keeps the database that it replaces. Stop the server first.",
    footer = {"  lifeboard restore backup.db", "  lifeboard restore --data boards backup.db"})
final class RestoreCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @SuppressWarnings("NullAway.Init")
  @Parameters(paramLabel = "FILE", description = "The backup; - is standard input.")
  private Path file;

  @Mixin private DataDirectoryOption dataOption = new DataDirectoryOption();

  @Override
  public Integer call() throws IOException {
    Optional<Path> replacedDirectory =
        PatternFiles.isStandardStream(file)
            ? SqliteBackupRestore.restoreFromStream(System.in, dataOption.getDirectory())
            : SqliteBackupRestore.restoreFromFile(file, dataOption.getDirectory());
    PrintWriter out = spec.commandLine().getOut();
    out.println("Restored the backup to " + dataOption.getDirectory() + ".");
    replacedDirectory.ifPresent(path -> out.println("The previous database is in " + path + "."));
    return 0;
  }
}
