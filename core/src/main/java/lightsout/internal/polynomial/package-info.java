/**
 * Packed polynomials over GF(2), with products, quotients and greatest common divisors in less than
 * quadratic time.
 */
@NullMarked
package lightsout.internal.polynomial;

import org.jspecify.annotations.NullMarked;
