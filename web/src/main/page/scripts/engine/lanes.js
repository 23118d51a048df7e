// WebAssembly cannot be interrupted, only ended with its worker. So work is split by its length.
import { Lane } from "./lane.js";

/** Reading, editing and pressing: never solves, so it always answers at once. */
export const desk = new Lane();

/** First answers, lessons and new games. It keeps what it has worked out about the rules. */
export const solver = new Lane();

/** Long searches for fewer presses. Stopping one ends this worker. */
export const searcher = new Lane();
