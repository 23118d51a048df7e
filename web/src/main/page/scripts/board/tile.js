// What one tile shows and says, whichever surface draws it.
import { pressTimes, spoken, stateName } from "../words.js";

/** Alien Tiles' symbols are the names of its colours. */
const NAMED_COLOURS = new Map([
  ["R", "#ff8f85"],
  ["G", "#7fd99a"],
  ["B", "#85baff"],
  ["P", "#d3a2ff"],
]);
const COLOURS = ["#ffcb3d", "#6fd6c4", "#ff9d8a", "#b9b0ff", "#b5e06a", "#8cc8ff", "#ffa6d8"];

/**
 * The colour of a lit tile, or "" for a dark one.
 * @param {string[]} symbols
 * @param {number} state
 */
export function litColour(symbols, state) {
  const named = NAMED_COLOURS.get(symbols[state] ?? "");
  return named ?? (state > 0 ? COLOURS[(state - 1) % COLOURS.length] : "") ?? "";
}

/** @typedef {ReturnType<ReturnType<typeof tileReader>>} Tile */

/**
 * @param {Puzzle} puzzle
 * @param {Scene} scene
 */
export function tileReader(puzzle, scene) {
  const holes = new Set(puzzle.holes);
  const locked = new Set(puzzle.buttonsOnTiles ? puzzle.locked : []);
  const marks = puzzle.buttonsOnTiles ? scene.marks : undefined;
  return (/** @type {number} */ index) => ({
    hole: holes.has(index),
    locked: locked.has(index),
    state: scene.lights[index] ?? 0,
    mark: marks?.[index] ?? 0,
    weight: scene.weights?.[index] ?? 0,
    pointed: scene.pointers?.includes(index) === true,
  });
}

/**
 * What a screen reader says of a tile.
 * @param {Look} look
 * @param {number} index
 * @param {Tile} tile
 */
export function describe({ puzzle, tiles }, index, tile) {
  const parts = [
    tile.hole ? "hole" : stateName(puzzle, tile.state),
    tile.locked && "locked",
    tile.mark > 0 && pressTimes(tile.mark),
    tile.weight > 0 && "part of the proof",
    tile.weight > 1 && `times ${tile.weight}`,
  ];
  return `${spoken(tiles.lightNames[index])}: ${parts.filter(Boolean).join(", ")}`;
}
