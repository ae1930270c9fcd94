/** The command line: one class per subcommand. Commands run on the main thread. */
@NullMarked
package lifeboard.cli;

import org.jspecify.annotations.NullMarked;
