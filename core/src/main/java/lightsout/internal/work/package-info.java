/** What an engine may use: threads, memory, time and random numbers. */
@NullMarked
package lightsout.internal.work;

import org.jspecify.annotations.NullMarked;
