/** Packed storage for boards and press grids. */
@NullMarked
package lightsout.internal.bits;

import org.jspecify.annotations.NullMarked;
