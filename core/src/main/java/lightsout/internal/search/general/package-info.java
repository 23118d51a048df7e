/** The search under any rules, part by part. Start at {@link GeneralSearch}. */
@NullMarked
package lightsout.internal.search.general;

import org.jspecify.annotations.NullMarked;
