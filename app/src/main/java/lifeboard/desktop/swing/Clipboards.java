package lifeboard.desktop.swing;

import static java.util.Objects.requireNonNullElse;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;

/** Reads and writes the system clipboard. */
public final class Clipboards {
  private static final String BUSY_MESSAGE = "Another program is using the clipboard";

  private Clipboards() {}

  /** Can block on another program, so call it off the Swing thread. */
  public static Transferable readContents() throws IOException {
    try {
      return requireNonNullElse(getSystemClipboard().getContents(null), new StringSelection(""));
    } catch (IllegalStateException e) {
      throw new IOException(BUSY_MESSAGE, e);
    }
  }

  /** Can block, like {@link #readContents}. */
  public static String readText() throws IOException {
    return extractText(readContents());
  }

  /** Returns the text of clipboard contents or of a drop. */
  public static String extractText(Transferable transferable) throws IOException {
    try {
      return (String) transferable.getTransferData(DataFlavor.stringFlavor);
    } catch (UnsupportedFlavorException e) {
      throw new IOException("There is no text to read", e);
    } catch (IOException e) {
      throw new IOException("The text could not be read from the other program", e);
    }
  }

  public static void writeText(String text) throws IOException {
    try {
      getSystemClipboard().setContents(new StringSelection(text), null);
    } catch (IllegalStateException e) {
      throw new IOException(BUSY_MESSAGE, e);
    }
  }

  private static Clipboard getSystemClipboard() {
    return Toolkit.getDefaultToolkit().getSystemClipboard();
  }
}
