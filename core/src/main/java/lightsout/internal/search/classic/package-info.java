/** The search of a classic rectangle. Start at {@link ClassicSearch}. */
@NullMarked
package lightsout.internal.search.classic;

import org.jspecify.annotations.NullMarked;
