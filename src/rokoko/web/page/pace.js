// The table's settings: how fast the game goes, and whether it helps to plan.

import { recall, remember } from "./storage.js";

/** Milliseconds for each thing done in a turn. @type {Record<string, number>} */
export const PACES = { slow: 2400, normal: 1300, fast: 450, instant: 0 };

/** Time for the browser to paint the person's own move, before the rest of the table is drawn. */
export const PAINT_MS = 60;

export function pace() {
  const name = recall("pace", "normal");
  return name in PACES ? name : "normal";
}

/** @param {string} name */
export const setPace = (name) => remember("pace", name);

/** Whether a move that ends the person's turn waits a moment, in which it can be undone. */
export const holds = () => recall("hold", true);

/** @param {boolean} wanted */
export const setHolds = (wanted) => remember("hold", wanted);

/** Whether the table marks what each dress lacks, and the other help to plan. */
export const marks = () => recall("marks", true);

/** @param {boolean} wanted */
export const setPlanningHelp = (wanted) => remember("marks", wanted);
