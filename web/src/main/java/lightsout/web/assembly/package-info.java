/** Makes the page's one HTML file during the build, with nothing but Java. */
@NullMarked
package lightsout.web.assembly;

import org.jspecify.annotations.NullMarked;
