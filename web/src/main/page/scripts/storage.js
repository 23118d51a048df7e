// Storage may be forbidden, full, or hold anything at all; the page then works without it.

const PREFIX = "lightsout.";

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Nothing to be done: see above.
  }
}

/**
 * Whether a recalled value is a list of whole numbers from 0, each below a limit.
 * @param {unknown} list
 * @returns {list is number[]}
 */
export function isCounts(list, below = Number.POSITIVE_INFINITY) {
  return Array.isArray(list) && list.every((n) => Number.isInteger(n) && n >= 0 && n < below);
}
