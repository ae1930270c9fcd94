package lifeboard.desktop.swing;

import static org.awaitility.Awaitility.await;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.SwingUtilities;

/**
 * Drives the real mouse and keyboard in tests marked {@link NeedsDisplay}. Call it on the test
 * thread. Events pass through the window system asynchronously, so wait for their effects instead
 * of asserting them immediately.
 */
public final class RobotDriver {
  /**
   * Characters that need Shift in the US layout. {@link #UNSHIFTED} has their keys at the same
   * indices.
   */
  private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";

  private static final String UNSHIFTED = "`1234567890-=[]\\;',./";

  private final Robot robot;

  public RobotDriver() {
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException("The display does not support java.awt.Robot", e);
    }
    robot.setAutoDelay(5);
  }

  /** Evaluates {@code supplier} on the event dispatch thread (EDT). */
  public static <T> T getOnEdt(Supplier<T> supplier) {
    return SwingUtilities.isEventDispatchThread()
        ? supplier.get()
        : CompletableFuture.supplyAsync(supplier, SwingUtilities::invokeLater).join();
  }

  /** Runs {@code action} on the event dispatch thread, and waits for it. */
  public static void runOnEdt(Runnable action) {
    CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
  }

  /** Waits until a component with {@code name} is showing under {@code root}. */
  public static <C extends Component> C findComponent(Component root, String name, Class<C> type) {
    return waitUntilShowing(
        name, () -> streamComponentTree(root), type, candidate -> name.equals(candidate.getName()));
  }

  /**
   * Waits until a button or menu item with {@code text} is showing in {@code root} or its dialogs.
   */
  public static AbstractButton findButton(Window root, String text) {
    return waitUntilShowing(
        text,
        () ->
            Stream.concat(Stream.of(root), Stream.of(root.getOwnedWindows()))
                .flatMap(RobotDriver::streamComponentTree),
        AbstractButton.class,
        candidate -> text.equals(candidate.getText()));
  }

  /** Waits until a window of {@code type} is showing and has the focus. */
  public static <W extends Window> W waitForFocusedWindow(Class<W> type) {
    return waitUntilShowing(
        type.getSimpleName(), () -> Stream.of(Window.getWindows()), type, Window::isFocused);
  }

  /** Disposes of every window, so that none receives the next test's clicks. */
  public static void closeWindows() {
    runOnEdt(() -> Stream.of(Window.getWindows()).forEach(Window::dispose));
  }

  public void click(Component target) {
    click(target, getOnEdt(() -> new Point(target.getWidth() / 2, target.getHeight() / 2)));
  }

  public void click(Component target, Point point) {
    drag(target, point);
  }

  /** Presses the left button at {@code first}, moves through {@code others}, and releases it. */
  public void drag(Component target, Point first, Point... others) {
    moveMouseTo(target, first);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    for (Point point : others) {
      moveMouseTo(target, point);
    }
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    robot.waitForIdle();
  }

  public void rightClick(Component target, Point point) {
    moveMouseTo(target, point);
    robot.mousePress(InputEvent.BUTTON3_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
    robot.waitForIdle();
  }

  public void moveMouseTo(Component target, Point point) {
    robot.waitForIdle();
    Point origin = getOnEdt(target::getLocationOnScreen);
    robot.mouseMove(origin.x + point.x, origin.y + point.y);
  }

  /** Scrolls at the pointer's position; down if {@code notches} is positive. */
  public void scrollWheel(int notches) {
    robot.mouseWheel(notches);
    robot.waitForIdle();
  }

  /** Supports only ASCII {@code text}. */
  public void typeText(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      int shiftedIndex = SHIFTED.indexOf(character);
      char unshifted = shiftedIndex < 0 ? character : UNSHIFTED.charAt(shiftedIndex);
      int key = KeyEvent.getExtendedKeyCodeForChar(unshifted);
      if (shiftedIndex >= 0 || Character.isUpperCase(character)) {
        pressAndRelease(KeyEvent.VK_SHIFT, key);
      } else {
        pressAndRelease(key);
      }
    }
    robot.waitForIdle();
  }

  /** Presses {@code keys} in order, and releases them in reverse order. */
  public void pressKeys(int... keys) {
    pressAndRelease(keys);
    robot.waitForIdle();
  }

  /** Presses {@code key} with Control, or with Command on macOS. */
  public void pressShortcut(int key) {
    int mask = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    pressKeys(mask == InputEvent.META_DOWN_MASK ? KeyEvent.VK_META : KeyEvent.VK_CONTROL, key);
  }

  /** Puts {@code text} on the clipboard and presses the paste shortcut. */
  public void pasteText(String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    pressShortcut(KeyEvent.VK_V);
  }

  private void pressAndRelease(int... keys) {
    Arrays.stream(keys).forEach(robot::keyPress);
    for (int i = keys.length - 1; i >= 0; i--) {
      robot.keyRelease(keys[i]);
    }
  }

  private static <C extends Component> C waitUntilShowing(
      String description,
      Supplier<Stream<? extends Component>> candidates,
      Class<C> type,
      Predicate<C> predicate) {
    Supplier<Optional<C>> search =
        () ->
            candidates
                .get()
                .filter(candidate -> candidate.isShowing() && type.isInstance(candidate))
                .map(type::cast)
                .filter(predicate)
                .findFirst();
    return await(description).until(() -> getOnEdt(search), Optional::isPresent).orElseThrow();
  }

  private static Stream<Component> streamComponentTree(Component root) {
    Component[] children =
        root instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(root), Stream.of(children).flatMap(RobotDriver::streamComponentTree));
  }
}
