package lifeboard.desktop.swing;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Marks tests that open real windows. Without a display they are skipped with a message. If the
 * environment variable {@code CI} is set they fail instead, because a skip would go unnoticed
 * there.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Tag("display")
@ExtendWith(NeedsDisplay.Condition.class)
public @interface NeedsDisplay {
  /** Enables a test only if there is a display. */
  final class Condition implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      if (hasDisplay()) {
        return ConditionEvaluationResult.enabled("A display is available");
      }
      String reason = context.getDisplayName() + " needs a display, and there is none.";
      if (System.getenv("CI") != null) {
        throw new IllegalStateException(reason + " Run the build under xvfb-run.");
      }
      // Maven counts skipped tests, but does not print the reasons.
      System.err.println("[SKIPPED] " + reason);
      return ConditionEvaluationResult.disabled(reason);
    }

    private static boolean hasDisplay() {
      try {
        return !GraphicsEnvironment.isHeadless()
            && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
      } catch (AWTError | LinkageError _) {
        return false;
      }
    }
  }
}
