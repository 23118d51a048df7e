/** The commands that teach and make puzzles, and the picture files that every command writes. */
@NullMarked
package lightsout.cli.learn;

import org.jspecify.annotations.NullMarked;
