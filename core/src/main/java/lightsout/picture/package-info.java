/**
 * Draws boards of every shape, with their presses or witness.
 *
 * <p>{@link lightsout.picture.Picture} makes SVG, or paints on a surface of the caller's. {@link
 * lightsout.picture.Geometry} says only where the tiles lie, for those who draw their own.
 */
@NullMarked
package lightsout.picture;

import org.jspecify.annotations.NullMarked;
