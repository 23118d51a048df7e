/**
 * The search by parity classes, which proves a minimum in about the square root of the solutions.
 */
@NullMarked
package lightsout.internal.search.parity;

import org.jspecify.annotations.NullMarked;
