/** The engine for any rules: a linear system modulo the number of states. */
@NullMarked
package lightsout.internal.linear;

import org.jspecify.annotations.NullMarked;
