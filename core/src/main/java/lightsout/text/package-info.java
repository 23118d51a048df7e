/**
 * Between people's text and puzzles: {@link lightsout.text.PuzzleReader} reads boards as they are
 * typed, and {@link lightsout.text.TextPicture}, {@link lightsout.text.Notation} and {@link
 * lightsout.text.Sentences} put answers into pictures and words. Nothing here depends on the locale
 * or the default charset. The wording is for people, and a later release may improve it.
 */
@NullMarked
package lightsout.text;

import org.jspecify.annotations.NullMarked;
