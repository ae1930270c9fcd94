package lifeboard.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import lifeboard.desktop.editor.EditorWindow;
import lifeboard.desktop.start.WindowLauncher;
import lifeboard.engine.rule.Rule;
import lifeboard.local.PlatformDirectories;
import lifeboard.local.SettingsStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "edit",
    description = "Opens the pattern editor without a board.",
    footer = "  lifeboard edit 'Glider::20:20:1:1:010 001 111'")
final class EditCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATTERN-STRING",
      description = "The initial pattern, such as 'Glider::20:20:1:1:010 001 111'.")
  private @Nullable String patternString;

  @Override
  public Integer call() throws IOException {
    SettingsStore settings = new SettingsStore(PlatformDirectories.getSettingsDirectory());
    try {
      new WindowLauncher(settings, PlatformDirectories.getDataDirectory(), null)
          .runUntilClosed(launcher -> openEditor(settings));
      return 0;
    } catch (CompletionException e) {
      if (e.getCause() instanceof IllegalArgumentException cause) {
        throw new IOException("Cannot open the pattern string. " + cause.getMessage(), cause);
      }
      throw e;
    }
  }

  private void openEditor(SettingsStore settings) {
    if (patternString == null) {
      EditorWindow.openEmpty(Rule.CONWAY, settings, null);
    } else {
      EditorWindow.openText(patternString, settings);
    }
  }
}
