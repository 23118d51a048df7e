// What holds for every board under the present rules: the two tables and the quiet patterns.
import { MAX_SVG_TILES, showScene } from "../board/board.js";
import { still } from "../board/svg-surface.js";
import { html } from "../dom.js";
import { solver } from "../engine/lanes.js";
import { about, currentLights, currentLook, currentPuzzle } from "../session.js";
import { spoken } from "../words.js";
import { scroller, showLesson } from "./lesson.js";
import { picker } from "./picker.js";

/** A gallery's pictures together hold at most this many tiles. */
const MAX_PICTURED_TILES = 8 * MAX_SVG_TILES;

const dark = () => currentLights().map(() => 0);

/**
 * @param {number[]} numbers
 * @param {string} kind
 */
function strip(numbers, kind) {
  const cells = numbers.map((number) => html("i", number ? { class: kind } : {}, String(number)));
  return html("span", { class: "strip" }, ...cells);
}

export async function showTable() {
  const { paragraphs, entries } = await solver.call("table", about());
  const rows = entries.map(({ bottom, top }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("button", { type: "button" }, strip(bottom, "lit"))),
      html("td", {}, strip(top, "marked")),
    ),
  );
  const titles = ["Bottom row", "Top row to press"].map((text) =>
    html("th", { scope: "col" }, text),
  );
  const head = html("thead", {}, html("tr", {}, ...titles));
  const table = html("table", { class: "chase-table" }, head, html("tbody", {}, ...rows));
  showLesson("The chase table", paragraphs, scroller(table));
  picker(rows, (index) => {
    const { bottom = [], top = [] } = entries[index] ?? {};
    const above = currentPuzzle().goalLights.slice(0, -bottom.length);
    const lights = [...above.map((state) => Math.max(0, state)), ...bottom];
    showScene({ label: "A bottom row, and the top row to press", lights, marks: top });
  })(Math.min(1, entries.length - 1));
}

/**
 * Scenes as a gallery, of which the chosen one is on the board.
 * @param {Scene[]} scenes
 * @param {(index: number) => string} caption
 */
function gallery(scenes, caption) {
  const { length } = currentLights();
  const small = length <= MAX_SVG_TILES && scenes.length * length <= MAX_PICTURED_TILES;
  const items = scenes.map((scene, index) => {
    const picture = small && currentPuzzle().buttonsOnTiles ? [still(currentLook(), scene)] : [];
    picture[0]?.setAttribute("aria-hidden", "true");
    return html("button", { type: "button" }, ...picture, html("span", {}, caption(index)));
  });
  showScene({ label: "A blank board", lights: dark() });
  picker(items, (index) => scenes[index] && showScene(scenes[index]))(0);
  return html("div", { class: "gallery" }, ...items);
}

export async function showQuietPatterns() {
  const { paragraphs, patterns } = await solver.call("quiet", about());
  const caption = (/** @type {number} */ index) => `Pattern ${index + 1}`;
  const scenes = patterns.map((marks, index) => ({ label: caption(index), lights: dark(), marks }));
  showLesson("Quiet patterns", paragraphs, gallery(scenes, caption));
}

export async function showLightsTable() {
  const { paragraphs, entries } = await solver.call("lights", about());
  const { lightNames } = currentLook().tiles;
  const scenes = entries.map(({ light, presses }) => ({
    label: `The presses for ${spoken(lightNames[light])}`,
    lights: dark().with(light, 1),
    marks: presses,
  }));
  /** @param {number} index */
  const caption = (index) => {
    const { light = 0, alone = false } = entries[index] ?? {};
    return `${lightNames[light]}${alone ? " alone" : ""}`;
  };
  showLesson("One light at a time", paragraphs, gallery(scenes, caption));
}
