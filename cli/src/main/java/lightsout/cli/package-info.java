/** The command line: files, streams, threads and JSON around the library. */
@NullMarked
package lightsout.cli;

import org.jspecify.annotations.NullMarked;
