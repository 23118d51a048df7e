import { byId, html, write } from "../dom.js";

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => html("p", {}, text));

/**
 * @param {string} title
 * @param {string[]} texts
 * @param {Node[]} figure
 */
export function showLesson(title, texts, ...figure) {
  write("lesson-title", title);
  byId("lesson-text").replaceChildren(...paragraphs(texts));
  byId("lesson-figure").replaceChildren(...figure);
}

/** @param {Node} table */
export const scroller = (table) => html("div", { class: "scroller" }, table);
