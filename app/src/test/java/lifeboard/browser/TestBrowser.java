package lifeboard.browser;

import java.util.List;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.TakesScreenshot;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Interactive;

/**
 * A headless browser with a window of 1100 x 760 and a device pixel ratio of 2. A test that calls
 * {@link #executeCdpCommand} must be {@link ChromiumOnly}.
 */
interface TestBrowser extends WebDriver, JavascriptExecutor, Interactive, TakesScreenshot, HasCdp {
  /**
   * The only host name that the browser resolves, to the loopback address. As on a classroom
   * network, a page from it is not a secure context unless it uses TLS.
   */
  String HOST = "life.example";

  /** The JUnit tag of the tests that {@code mvn verify} repeats in Firefox: one for each flow. */
  String FIREFOX_TAG = "firefox";

  /** Returns the page's unexpected console messages since the previous call. */
  List<String> drainConsoleErrors();
}
