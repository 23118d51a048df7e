/** Packed vectors over GF(2) and modulo K, as the searches need them. */
@NullMarked
package lightsout.internal.search.arithmetic;

import org.jspecify.annotations.NullMarked;
