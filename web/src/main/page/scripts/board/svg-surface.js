import { svg } from "../dom.js";
import { stateSymbol } from "../words.js";
import { describe, litColour, tileReader } from "./tile.js";

/** @import { Tile } from "./tile.js" */

const PADLOCK = "M-9 -2h3v-5a6 6 0 0 1 12 0v5h3v14h-18zM-3 -2h6v-5a3 3 0 0 0 -6 0z";

/**
 * What stands on a tile, in a frame 100 wide about its centre.
 * @param {Puzzle} puzzle
 * @param {Tile} tile
 * @param {string} name to write beneath it, or ""
 */
function emblems(puzzle, tile, name) {
  const parts = [];
  const symbol = tile.hole ? "" : stateSymbol(puzzle, tile.state);
  const count = tile.mark || tile.weight;
  // Where a symbol and a count share the tile, the count moves to a corner.
  const place = symbol ? "translate(14 13) scale(1.08)" : "";
  if (symbol) {
    const transform = count ? "translate(-22 -19) scale(.66)" : "";
    parts.push(
      svg("text", { class: /\w|\?/.test(symbol) ? "symbol" : "symbol arrow", transform }, symbol),
    );
  }
  if (count) {
    const side = puzzle.states > 2 ? 32 : 22;
    const shape = tile.mark
      ? svg("circle", { r: 21 })
      : svg("rect", {
          x: -side / 2,
          y: -side / 2,
          width: side,
          height: side,
          rx: 4,
          transform: "rotate(45)",
        });
    const label = puzzle.states > 2 || count > 1 ? String(count) : "";
    const text = svg("text", { "data-length": label.length }, label);
    parts.push(svg("g", { class: tile.mark ? "mark" : "weight", transform: place }, shape, text));
  }
  if (name) {
    parts.push(
      svg("text", { class: "name", y: 68 }, name.length > 12 ? `${name.slice(0, 11)}…` : name),
    );
  }
  if (tile.locked) {
    parts.push(svg("path", { class: "padlock", d: PADLOCK, transform: "translate(24 -24)" }));
  }
  return parts;
}

/**
 * A group for each tile, added to a picture.
 * @param {Element} picture
 * @param {Tiles} tiles
 */
function addTiles(picture, tiles) {
  return tiles.x.map((x, index) => {
    const points = String(tiles.outlines[index] ?? tiles.outlines[0]);
    const top = svg("g", { transform: "scale(.01)" });
    const place = { class: "tile", transform: `translate(${x} ${tiles.y[index]})` };
    const group = svg("g", place, svg("polygon", { class: "face", points }), top);
    picture.append(group);
    return { group, top, name: tiles.captioned ? (tiles.lightNames[index] ?? "") : "", drawn: "" };
  });
}

/** @typedef {ReturnType<typeof addTiles>[number]} Parts */

/** @param {Tiles} tiles */
function frame(tiles) {
  return svg("svg", { class: "tiles", viewBox: `0 0 ${tiles.width} ${tiles.height}` });
}

/**
 * @param {Parts} parts
 * @param {string[]} symbols
 * @param {number} state
 */
function colour({ group }, symbols, state) {
  const lit = litColour(symbols, state);
  group.classList.toggle("lit", lit !== "");
  group.style.setProperty("--lit", lit);
}

/**
 * @param {Puzzle} puzzle
 * @param {Parts} parts
 * @param {Tile} tile
 */
function draw(puzzle, parts, tile) {
  const key = JSON.stringify([tile, puzzle.states, puzzle.symbols]);
  if (key !== parts.drawn) {
    parts.drawn = key;
    colour(parts, puzzle.symbols, tile.state);
    parts.group.classList.toggle("hole", tile.hole);
    parts.group.classList.toggle("pointed", tile.pointed);
    parts.top.replaceChildren(...emblems(puzzle, tile, parts.name));
  }
}

/**
 * A small picture of a shape, for a gallery.
 * @param {Tiles} tiles
 * @param {number[]} lights
 */
export function thumbnail(tiles, lights) {
  const picture = frame(tiles);
  picture.setAttribute("aria-hidden", "true");
  addTiles(picture, tiles).forEach((parts, index) => {
    colour(parts, [], lights[index] ?? 0);
  });
  return picture;
}

/**
 * A picture of a scene that takes no taps.
 * @param {Look} look
 * @param {Scene} scene
 */
export function still({ puzzle, tiles }, scene) {
  const picture = frame(tiles);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", scene.label);
  const read = tileReader(puzzle, scene);
  addTiles(picture, tiles).forEach((parts, index) => {
    draw(puzzle, parts, read(index));
  });
  return picture;
}

/**
 * Each tile as an element of its own, which a screen reader can find by touch.
 * @param {() => Look} look
 * @returns {Surface}
 */
export function svgSurface(look) {
  const element = frame(look().tiles);
  const all = addTiles(element, look().tiles);
  all.forEach(({ group, top }, index) => {
    group.setAttribute("role", "button");
    group.setAttribute("data-tile", String(index));
    top.setAttribute("aria-hidden", "true");
    group.tabIndex = -1;
  });
  return {
    element,
    paint(scene) {
      const read = tileReader(look().puzzle, scene);
      all.forEach((parts, index) => {
        const tile = read(index);
        draw(look().puzzle, parts, tile);
        parts.group.setAttribute("aria-label", describe(look(), index, tile));
      });
    },
    tileAt(x, y) {
      const tile = document.elementFromPoint(x, y)?.closest("[data-tile]");
      return Number(tile?.getAttribute("data-tile") ?? -1);
    },
    moveCursor(tile) {
      element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      all[tile]?.group.setAttribute("tabindex", "0");
      return all[tile]?.group;
    },
  };
}
