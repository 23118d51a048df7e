/** Weighs the solutions of a two-state puzzle: one at a time, or all by a transform. */
@NullMarked
package lightsout.internal.search.score;

import org.jspecify.annotations.NullMarked;
