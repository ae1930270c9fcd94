package lifeboard.browser;

import java.util.Optional;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Skips a test, with a message, if the selected browser or its driver is missing. Fails it instead
 * if {@code CI} is set. Also applies {@link ChromiumOnly}.
 */
final class BrowserInstalledCondition implements ExecutionCondition {
  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    BrowserType browserType = BrowserType.getSelected();
    Optional<ChromiumOnly> restriction =
        context.getElement().map(element -> element.getAnnotation(ChromiumOnly.class));
    if (restriction.isPresent() && browserType != BrowserType.CHROMIUM) {
      return ConditionEvaluationResult.disabled("Uses Chromium's " + restriction.get().value());
    }
    if (browserType.isInstalled()) {
      return ConditionEvaluationResult.enabled(browserType + " is installed");
    }
    String reason =
        context.getDisplayName() + " needs " + browserType.describeExecutables() + " on the PATH.";
    if (System.getenv("CI") != null) {
      throw new IllegalStateException(reason);
    }
    System.err.println("[SKIPPED] " + reason);
    return ConditionEvaluationResult.disabled(reason);
  }
}
