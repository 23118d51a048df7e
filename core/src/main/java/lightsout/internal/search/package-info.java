/** The search for the fewest presses among all the solutions of a puzzle. */
@NullMarked
package lightsout.internal.search;

import org.jspecify.annotations.NullMarked;
