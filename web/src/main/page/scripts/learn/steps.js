// The chase and the elimination of the user's board, one step at a time.
import { showScene } from "../board/board.js";
import { still } from "../board/svg-surface.js";
import { byId, enable, html, input, show } from "../dom.js";
import { solver } from "../engine/lanes.js";
import { about, currentLights, currentLook } from "../session.js";
import { paragraphs, scroller, showLesson } from "./lesson.js";
import { matrixTable, rowName } from "./matrix.js";
import { picker, reveal } from "./picker.js";

/** A larger board prints only the step on show, since all of them would fill a book. */
const MAX_HANDOUT_LIGHTS = { chase: 225, elimination: 49 };

/** @typedef {"chase" | "elimination"} Method */

/**
 * @param {Step} step
 * @returns {Scene}
 */
const sceneOf = ({ title, lights, presses }) => ({ label: title, lights, marks: presses });

/**
 * @param {Step} step
 * @param {Matrix} matrix
 */
function showMatrix(step, matrix) {
  const caption = html("p", { class: "muted" });
  const table = matrixTable(matrix, (row) =>
    html("button", { type: "button" }, rowName(matrix, row)),
  );
  const rows = [...table.rows].slice(1);
  const target = rows.length - 1;
  showLesson(step.title, step.paragraphs, scroller(table), caption);
  const pick = picker(rows, (row) => {
    const { entries = [], made = [] } = matrix.rows[row] ?? {};
    caption.textContent =
      row === target
        ? "The board shows the target: what is still wrong after the marked presses."
        : `The board shows row ${row}: the marked presses change just the lit tiles.`;
    showScene({
      label: caption.textContent,
      lights: entries,
      marks: made,
      pointers: [matrix.column],
      onButton(button) {
        pick(button);
        reveal(rows[button]);
      },
    });
  });
  pick(matrix.pivot < 0 ? target : matrix.pivot);
  reveal(rows[matrix.pivot]);
}

/**
 * @param {Method} method
 * @param {number} index
 */
export async function showStep(method, index) {
  const step = await solver.call(method, { ...about(), step: index });
  const slider = input("step");
  slider.max = String(step.stepCount - 1);
  slider.valueAsNumber = index;
  slider.ariaValueText = step.title;
  show("steps", true);
  enable("step-back", index > 0);
  enable("step-next", index < step.stepCount - 1);
  if (step.matrix) {
    showMatrix(step, step.matrix);
  } else {
    showLesson(step.title, step.paragraphs);
    showScene(sceneOf(step));
  }
  return step.stepCount;
}

/** @type {Step[]} */
let handout = [];

export function forgetHandout() {
  handout = [];
}

/**
 * Printing cannot wait for a worker, so every step is fetched beforehand.
 * @param {Method} method
 * @param {number} stepCount
 */
export async function prepareHandout(method, stepCount) {
  if (handout.length === 0 && currentLights().length <= MAX_HANDOUT_LIGHTS[method]) {
    const fetchStep = (/** @type {unknown} */ _, /** @type {number} */ step) =>
      solver.call(method, { ...about(), step });
    handout = await Promise.all(Array.from({ length: stepCount }, fetchStep));
  }
}

export function layOutHandout() {
  const sheets = handout.map((step, index) =>
    html(
      "section",
      { class: index === 0 || index === handout.length - 1 ? "full" : "" },
      html("h2", {}, step.title),
      ...paragraphs(step.paragraphs),
      step.matrix && index > 0 ? "" : still(currentLook(), sceneOf(step)),
      step.matrix ? matrixTable(step.matrix) : "",
    ),
  );
  byId("handout").replaceChildren(...sheets);
}
