/** The linear-time engine for the classic rules on a rectangle. */
@NullMarked
package lightsout.internal.classic;

import org.jspecify.annotations.NullMarked;
