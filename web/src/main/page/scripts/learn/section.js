import { showScene } from "../board/board.js";
import { byId, choose, chosen, input, onClick, show } from "../dom.js";
import { solver } from "../engine/lanes.js";
import { refusal } from "../notice.js";
import { currentLights, randomise } from "../session.js";
import { recall, remember } from "../storage.js";
import { capital } from "../words.js";
import { showLightsTable, showQuietPatterns, showTable } from "./facts.js";
import { showLesson } from "./lesson.js";
import { forgetHandout, layOutHandout, prepareHandout, showStep } from "./steps.js";

/** A lesson that takes longer than this says that it is on its way. */
const SLOW_MILLIS = 250;

/** @type {Record<string, () => Promise<void>>} */
const FACTS = { table: showTable, lights: showLightsTable, quiet: showQuietPatterns };

let step = 0;
let timer = 0;

/** @param {string} text */
function showOnly(text) {
  show("steps", false);
  showLesson(capital(chosen("topic")), [text]);
  showScene({ label: "Your board", lights: currentLights() });
}

/** @param {string} topic */
async function teach(topic) {
  if (topic === "chase" || topic === "elimination") {
    const stepCount = await showStep(topic, step);
    clearTimeout(timer);
    await prepareHandout(topic, stepCount);
  } else {
    await FACTS[topic]?.();
    show("steps", false);
  }
}

function stop() {
  clearTimeout(timer);
  solver.drop();
}

/** @param {number} index */
async function goTo(index) {
  stop();
  step = Math.max(0, Math.min(index, Number(input("step").max)));
  const problem = await teach(chosen("topic")).catch(refusal);
  clearTimeout(timer);
  if (problem) {
    showOnly(problem.message);
  }
}

function begin() {
  forgetHandout();
  remember("topic", chosen("topic"));
  goTo(0);
  timer = setTimeout(() => showOnly("Working it out…"), SLOW_MILLIS);
}

/** @returns {Section} */
export function learnSection() {
  choose("topic", recall("topic"));
  byId("topic").addEventListener("change", begin);
  input("step").addEventListener("input", () => goTo(input("step").valueAsNumber));
  onClick("step-back", () => goTo(step - 1));
  onClick("step-next", () => goTo(step + 1));
  onClick("learn-random", randomise);
  onClick("learn-print", () => print());
  addEventListener("beforeprint", layOutHandout);
  addEventListener("afterprint", () => byId("handout").replaceChildren());
  return {
    open: begin,
    close() {
      stop();
      forgetHandout();
    },
    changed: begin,
  };
}
