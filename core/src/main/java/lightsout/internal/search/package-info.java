/**
 * The search for the fewest presses: here, what an engine gives it and gets back. Its two entry
 * points are in {@code classic} and {@code general}, and choose among the methods in {@code score},
 * {@code parity} and {@code sets}. {@code docs/fewest-presses.md} describes them.
 */
@NullMarked
package lightsout.internal.search;

import org.jspecify.annotations.NullMarked;
