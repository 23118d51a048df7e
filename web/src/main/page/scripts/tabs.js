import { byId, show } from "./dom.js";
import { remember } from "./storage.js";

/** @type {Map<string, Section>} */
const sections = new Map();
let current = "";

/**
 * @param {string} name
 * @param {Section} section
 */
export function addTab(name, section) {
  sections.set(name, section);
  const tab = byId(`tab-${name}`);
  tab.addEventListener("click", () => openTab(name));
  tab.addEventListener("keydown", (event) => {
    const names = [...sections.keys()];
    const at = names.indexOf(name);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (index !== undefined) {
      event.preventDefault();
      openTab(names.at(index % names.length));
      byId(`tab-${current}`).focus();
    }
  });
}

/** @param {unknown} wanted a tab's name; anything else opens Solve */
export function openTab(wanted) {
  const name = typeof wanted === "string" && sections.has(wanted) ? wanted : "solve";
  if (name === current) {
    return;
  }
  sections.get(current)?.close();
  current = name;
  for (const other of sections.keys()) {
    const tab = byId(`tab-${other}`);
    tab.setAttribute("aria-selected", String(other === name));
    tab.tabIndex = other === name ? 0 : -1;
    show(other, other === name);
  }
  document.body.setAttribute("data-tab", name);
  remember("tab", name);
  sections.get(name)?.open();
}

export function refreshTab() {
  sections.get(current)?.changed();
}
