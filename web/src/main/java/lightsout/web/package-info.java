/**
 * The bridge between the page and the library. {@link lightsout.web.Bridge} is plain Java, so it
 * answers alike on the JVM and, through {@link lightsout.web.WebMain}, in WebAssembly.
 */
@NullMarked
package lightsout.web;

import org.jspecify.annotations.NullMarked;
