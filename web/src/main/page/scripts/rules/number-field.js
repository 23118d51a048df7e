import { button, html, input } from "../dom.js";

/**
 * Gives a number input large − and + buttons, for thumbs.
 * @param {string} id
 * @param {(value: number) => void} onValue called with whole numbers only
 */
export function numberField(id, onValue) {
  const field = input(id);
  const commit = () => Number.isInteger(field.valueAsNumber) && onValue(field.valueAsNumber);
  /**
   * @param {number} by
   * @param {string} sign
   * @param {string} word
   */
  const stepper = (by, sign, word) => {
    const step = () => {
      field.stepUp(by);
      commit();
    };
    // The keyboard has the input's own arrow keys.
    return button(step, { "aria-label": `${word} ${id}`, tabindex: -1 }, sign);
  };
  const group = html("div", { class: "stepper" });
  field.replaceWith(group);
  group.append(stepper(-1, "−", "Fewer"), field, stepper(1, "+", "More"));
  field.inputMode = "numeric";
  field.addEventListener("change", commit);
}
