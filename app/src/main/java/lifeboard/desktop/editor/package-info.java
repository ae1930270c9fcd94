/**
 * The pattern editor: one {@code EditorModel} shown by three panels that do not reference each
 * other. {@link lifeboard.desktop.editor.EditorWindow} is the entry point.
 *
 * <p>Everything runs on the Swing thread, except that {@code PreviewCalculator}, {@code
 * PasteHandler} and {@code EditorFileActions} use worker threads. {@code EditorDocument} is
 * immutable, so there are no locks.
 */
@NullMarked
package lifeboard.desktop.editor;

import org.jspecify.annotations.NullMarked;
