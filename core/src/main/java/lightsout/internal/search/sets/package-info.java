/** Information sets, which improve and bound a solution whatever the nullity and the states. */
@NullMarked
package lightsout.internal.search.sets;

import org.jspecify.annotations.NullMarked;
