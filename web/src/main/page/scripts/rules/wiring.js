// The editor that records, one button at a time, which lights it steps.
import { byId, html, input, onClick, show, typed } from "../dom.js";
import { desk } from "../engine/lanes.js";
import { about, currentLook, currentPuzzle } from "../session.js";
import { spoken } from "../words.js";
import { numberField } from "./number-field.js";

let button = 0;

const picker = () => typed("wiring-button", HTMLSelectElement);

/**
 * @param {(what: string, fields: Fields) => void} edit
 * @param {() => void} render
 */
export function setUpWiring(edit, render) {
  /** @param {number} next */
  const select = (next) => {
    const { buttonCount } = currentPuzzle();
    button = (next + buttonCount) % buttonCount;
    render();
  };
  onClick("wiring-back", () => select(button - 1));
  onClick("wiring-next", () => select(button + 1));
  picker().addEventListener("change", () => select(picker().selectedIndex));
  onClick("wiring-clear", () => edit("unwire", { button }));
  onClick("wiring-clear-all", () => edit("unwire-all", {}));
  const name = input("wiring-name");
  name.addEventListener("change", () => edit("name", { button, value: name.value }));
  const apart = input("wiring-apart");
  apart.addEventListener("change", () => edit("apart", { value: apart.checked }));
  numberField("buttons", (value) => edit("buttons", { value }));
  return select;
}

/**
 * Fills the editor in, and gives the scene that shows the chosen button's reach.
 * @param {(what: string, fields: Fields) => void} edit
 * @returns {Promise<Scene>}
 */
export async function wiringScene(edit) {
  const { puzzle, tiles } = currentLook();
  button = Math.min(button, puzzle.buttonCount - 1);
  const name = tiles.buttonNames[button] ?? "";
  if (byId("wiring").getAttribute("data-tiles") !== puzzle.tilesKey) {
    byId("wiring").setAttribute("data-tiles", puzzle.tilesKey);
    picker().replaceChildren(...tiles.buttonNames.map((text) => html("option", {}, text)));
  }
  picker().selectedIndex = button;
  input("wiring-name").value = name;
  input("wiring-apart").checked = !puzzle.buttonsOnTiles;
  input("buttons").valueAsNumber = puzzle.buttonCount;
  show("buttons-field", !puzzle.buttonsOnTiles);
  const { steps } = await desk.call("reach", { ...about(), button });
  return {
    label: `What ${spoken(name)} changes. A tap adds or removes a light.`,
    lights: steps,
    marks: Array.from({ length: puzzle.buttonCount }, (_, other) => +(other === button)),
    onLight: (light) => edit("wire", { button, light }),
  };
}
