import { html } from "./dom.js";

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  // Safari reads the content only after the user has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}
