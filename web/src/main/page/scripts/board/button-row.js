// The buttons of a puzzle whose buttons are not on its tiles.
import { button, byId, html } from "../dom.js";

/** @type {string[] | undefined} */
let names;
/** @type {Scene | undefined} */
let shown;

/**
 * @param {Look} look
 * @param {Scene} scene
 */
export function paintButtons({ puzzle, tiles }, scene) {
  const row = byId("button-row");
  row.hidden = puzzle.buttonsOnTiles;
  shown = scene;
  if (names !== tiles.buttonNames) {
    names = tiles.buttonNames;
    const make = (/** @type {string} */ name, /** @type {number} */ index) =>
      button(() => shown?.onButton?.(index), {}, html("span", {}, name), html("b"));
    row.replaceChildren(...(row.hidden ? [] : names.map(make)));
  }
  row.querySelectorAll("button").forEach((element, index) => {
    const times = scene.marks?.[index] ?? 0;
    const note = puzzle.locked.includes(index) ? "locked" : times > 0 ? `×${times}` : "";
    const verb = times > 0 ? [html("span", { class: "unseen" }, "press ")] : [];
    element.classList.toggle("marked", times > 0);
    element.ariaDisabled = String(!scene.onButton);
    element.lastChild?.replaceWith(html("b", {}, ...verb, note));
  });
}
