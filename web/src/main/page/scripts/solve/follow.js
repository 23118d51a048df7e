import { desk } from "../engine/lanes.js";
import { about, currentLights, currentPuzzle } from "../session.js";

/**
 * Playing a solution out, on a copy of the board. Presses commute, so after any tap the marks are
 * the same solution less that press: only the tapped button's mark ever changes.
 */
export class Follow {
  /** @type {number[]} */
  taps = [];
  lights = currentLights();
  /** Whether the lights show the goal, which a quiet pattern of marks may outlast. */
  solved = false;
  /** Whether the last tap was on a button with no mark. */
  strayed = false;
  marks;
  #onUpdate;

  /**
   * @param {number[]} presses
   * @param {() => void} onUpdate
   */
  constructor(presses, onUpdate) {
    this.marks = presses;
    this.#onUpdate = onUpdate;
  }

  get left() {
    return this.marks.reduce((sum, times) => sum + times, 0);
  }

  /** @param {number} button */
  tap(button) {
    this.taps.push(button);
    this.strayed = this.marks[button] === 0;
    return this.#step(button, -1);
  }

  undo() {
    const button = this.taps.pop();
    this.strayed = false;
    return button === undefined ? undefined : this.#step(button, 1);
  }

  /**
   * @param {number} button
   * @param {number} by
   */
  async #step(button, by) {
    const { states } = currentPuzzle();
    this.marks = this.marks.with(button, ((this.marks[button] ?? 0) + by + states) % states);
    const after = await desk.call("press", { ...about(), buttons: this.taps });
    this.lights = after.lights;
    this.solved = after.solved;
    this.#onUpdate();
  }
}
