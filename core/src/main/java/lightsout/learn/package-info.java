/**
 * Teaches the puzzle, and makes new ones.
 *
 * <ul>
 *   <li>{@link lightsout.learn.Elimination} and {@link lightsout.learn.Chase} solve a board step by
 *       step, with a sentence for each.
 *   <li>{@link lightsout.learn.ChaseTable} and {@link lightsout.learn.LightsTable} are for solving
 *       by hand.
 *   <li>{@link lightsout.learn.Analysis} and {@link lightsout.learn.Histogram} give the facts about
 *       a set of rules.
 *   <li>{@link lightsout.learn.Generator} makes puzzles.
 * </ul>
 *
 * <p>Every value here is immutable. Sentences are English for people, and a later release may
 * reword them.
 */
@NullMarked
package lightsout.learn;

import org.jspecify.annotations.NullMarked;
