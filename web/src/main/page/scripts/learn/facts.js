// What holds for every board under the present rules: the chase table and the quiet patterns.
import { MAX_SVG_TILES, showScene } from "../board/board.js";
import { still } from "../board/svg-surface.js";
import { html } from "../dom.js";
import { solver } from "../engine/lanes.js";
import { about, currentLights, currentLook, currentPuzzle } from "../session.js";
import { scroller, showLesson } from "./lesson.js";
import { picker } from "./picker.js";

/** All the quiet patterns' pictures together hold at most this many tiles. */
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

export async function showQuietPatterns() {
  const { paragraphs, patterns } = await solver.call("quiet", about());
  const { length } = currentLights();
  const pictured =
    currentPuzzle().buttonsOnTiles &&
    length <= MAX_SVG_TILES &&
    patterns.length * length <= MAX_PICTURED_TILES;
  /** @param {number} index */
  const scene = (index) => ({
    label: patterns.length > 0 ? `Quiet pattern ${index + 1}` : "No quiet pattern",
    lights: dark(),
    marks: patterns[index],
  });
  const items = patterns.map((_, index) =>
    html(
      "button",
      { type: "button", "aria-label": scene(index).label },
      pictured ? still(currentLook(), scene(index)) : "",
      html("span", {}, `Pattern ${index + 1}`),
    ),
  );
  showLesson("Quiet patterns", paragraphs, html("div", { class: "gallery" }, ...items));
  picker(items, (index) => showScene(scene(index)))(0);
}
