// How fast the game goes: others' turns, and the end of one's own.

import { recall, remember } from "./storage.js";

/** Milliseconds for each step of a turn. @type {Record<string, number>} */
export const PACES = { slow: 1600, normal: 800, fast: 280, instant: 0 };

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
