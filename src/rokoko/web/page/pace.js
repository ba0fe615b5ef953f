// How fast others' turns are shown.

import { recall, remember } from "./storage.js";

/** Milliseconds for each step of a turn. @type {Record<string, number>} */
export const PACES = { slow: 1600, normal: 800, fast: 280, instant: 0 };

export function pace() {
  const name = recall("pace", "normal");
  return name in PACES ? name : "normal";
}

/** @param {string} name */
export const setPace = (name) => remember("pace", name);
