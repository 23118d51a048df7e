// Keeps the puzzle in the address and in storage, so that a reload loses nothing.
import { desk } from "./engine/lanes.js";
import { Refusal, tell } from "./notice.js";
import { about, currentLights, currentPuzzle, onChange, openLink, setLights } from "./session.js";
import { askAbout } from "./solve/paste.js";
import { recall, remember } from "./storage.js";

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MILLIS = 350;

/** Firefox refuses addresses past a megabyte. Storage still holds a longer puzzle. */
const MAX_FRAGMENT_CHARS = 500_000;

const fragment = () => location.hash.slice(1);

/** Whether the page was reloaded or gone back to, as when a phone wakes a tab, and not opened anew. */
export function isReturn() {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type !== "navigate";
}

export async function shareLink() {
  const { text } = await desk.call("link", about());
  return `${location.href.split("#")[0]}#${text}`;
}

/** The address lags behind the taps, so the saved puzzle notes which address it supersedes. */
function save() {
  remember("puzzle", { link: currentPuzzle().link, lights: currentLights(), fragment: fragment() });
}

async function updateAddress() {
  const link = await shareLink();
  history.replaceState(null, "", link.length > MAX_FRAGMENT_CHARS ? "#" : link);
  save();
}

/** @param {{ link?: unknown, lights?: unknown }} saved */
async function openSaved({ link, lights }) {
  try {
    await openLink(typeof link === "string" ? link : "");
    if (Array.isArray(lights)) {
      setLights((await desk.call("press", { ...about(lights), buttons: [] })).lights);
    }
  } catch {
    await openLink("");
  }
}

/** Opens the address's puzzle. A bad link leaves the present puzzle, and says what is wrong. */
async function openFragment() {
  try {
    await openLink(fragment());
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    if (error.symbols.length > 0) {
      askAbout(location.hash);
    } else {
      tell(`This link cannot be opened. ${error.message}`);
    }
  }
}

/**
 * Opens the first puzzle, and follows the address from then on.
 * @param {() => void} onLink called when a link is opened later
 */
export async function restore(onLink) {
  const saved = Object(recall("puzzle"));
  const linked = fragment() !== "" && !(isReturn() && fragment() === saved.fragment);
  await openSaved(saved);
  if (linked) {
    await openFragment();
  }
  save();

  let timer = 0;
  onChange(() => {
    save();
    clearTimeout(timer);
    timer = setTimeout(updateAddress, ADDRESS_DELAY_MILLIS);
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    onLink();
    openFragment();
  });
}
