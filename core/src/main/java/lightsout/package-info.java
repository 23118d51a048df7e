/**
 * Puzzles, the solver and its answers.
 *
 * <p>A <b>light</b> has a <b>state</b>. A <b>button</b> is <b>pressed</b> and <b>steps</b> lights:
 * it adds 1 to each, modulo the number of states. A <b>tile</b> is a place in a layout. {@link
 * lightsout.Rules} say which button steps which lights, a {@link lightsout.Board} holds the lights'
 * states, and a {@link lightsout.Puzzle} is rules, a board and a {@link lightsout.Goal}. A <b>quiet
 * pattern</b> is presses that change nothing. A {@link lightsout.Witness} proves a puzzle
 * unsolvable.
 *
 * <p>Lights and buttons are numbered from 0 in reading order. Everything here but a builder is
 * immutable and safe to share between threads. An unsolvable puzzle is an answer, not an error:
 * only bad input and limits throw, always a {@link lightsout.LightsOutException}.
 */
@NullMarked
package lightsout;

import org.jspecify.annotations.NullMarked;
