import { desk } from "../engine/lanes.js";
import { about, currentLights, currentPuzzle } from "../session.js";
import { isCounts, recall, remember } from "../storage.js";

const puzzleKey = () => `${currentPuzzle().rulesKey} ${currentLights()}`;

/**
 * Playing a solution out, on a copy of the board. Presses commute, so after any tap the marks are
 * the same solution less that press: only the tapped button's mark ever changes.
 */
export class Follow {
  lights = currentLights();
  /** Whether the lights show the goal, which a quiet pattern of marks may outlast. */
  solved = false;
  /** Whether the last tap was on a button with no mark. */
  strayed = false;
  marks;
  taps;
  #onUpdate;

  /**
   * @param {number[]} marks
   * @param {number[]} taps those made already
   * @param {() => void} onUpdate
   */
  constructor(marks, taps, onUpdate) {
    this.marks = marks;
    this.taps = taps;
    this.#onUpdate = onUpdate;
    this.#replay();
  }

  /**
   * Carries on where the user was with this very board. A phone may well reload the page while
   * they are over in their game.
   * @param {() => void} onUpdate
   */
  static resume(onUpdate) {
    const { key, marks, taps } = Object(recall("follow"));
    const { states, buttonCount } = currentPuzzle();
    if (key && key === puzzleKey() && isCounts(marks, states) && isCounts(taps, buttonCount)) {
      return new Follow(marks, taps, onUpdate);
    }
    Follow.forget();
    return undefined;
  }

  static forget() {
    remember("follow", null);
  }

  get left() {
    return this.marks.reduce((sum, times) => sum + times, 0);
  }

  /** @param {number} button */
  tap(button) {
    this.taps.push(button);
    this.strayed = this.marks[button] === 0;
    this.#step(button, -1);
  }

  undo() {
    const button = this.taps.pop();
    this.strayed = false;
    if (button !== undefined) {
      this.#step(button, 1);
    }
  }

  /**
   * @param {number} button
   * @param {number} by
   */
  #step(button, by) {
    const { states } = currentPuzzle();
    this.marks = this.marks.with(button, ((this.marks[button] ?? 0) + by + states) % states);
    this.#replay();
  }

  async #replay() {
    const { marks, taps } = this;
    remember("follow", this.left > 0 ? { key: puzzleKey(), marks, taps } : null);
    const after = await desk.call("press", { ...about(), buttons: taps });
    this.lights = after.lights;
    this.solved = after.solved;
    this.#onUpdate();
  }
}
