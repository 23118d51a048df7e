import { isCounts, recall, remember } from "../storage.js";

/**
 * A game is its first board and its moves, so undo, redo and a reload only replay them.
 * @typedef {object} Game
 * @property {string} rulesKey
 * @property {number[]} start
 * @property {number[]} moves those past `made` were undone
 * @property {number} made
 * @property {number} par
 * @property {boolean} proved whether nothing beats par
 * @property {number} hints
 */

/**
 * @param {Puzzle} puzzle
 * @param {Operations["generate"]} dealt
 * @returns {Game}
 */
export function newGame({ rulesKey }, { lights, par, proved }) {
  return { rulesKey, start: lights, moves: [], made: 0, par, proved, hints: 0 };
}

/** @param {Game} game */
export const movesMade = (game) => game.moves.slice(0, game.made);

/**
 * @param {Game} game
 * @param {number} button
 * @returns {Game}
 */
export const withMove = (game, button) => ({
  ...game,
  moves: [...movesMade(game), button],
  made: game.made + 1,
});

/** @param {Game} game */
export const saveGame = (game) => remember("game", game);

/**
 * The saved game, if it is whole and for these rules.
 * @param {Puzzle} puzzle
 * @returns {Game | undefined}
 */
export function savedGame(puzzle) {
  const game = Object(recall("game"));
  const whole =
    isCounts(game.start, puzzle.states) &&
    game.start.length === puzzle.lights.length &&
    isCounts(game.moves, puzzle.buttonCount) &&
    isCounts([game.made, game.par, game.hints]);
  return whole && game.rulesKey === puzzle.rulesKey ? game : undefined;
}
