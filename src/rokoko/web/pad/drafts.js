// Where half-done notes wait in the browser. A new table and each correction of a past result
// have their own place, so that none replaces another.

import { newId } from "../page/memory.js";
import { recall, remember } from "../page/storage.js";
import { freshNotes } from "./notes.js";
import { resultOf } from "./results.js";

/** @typedef {{read(): Notes, write(notes: Notes): void, clear(): void}} PadDraft */

/** @type {PadDraft} */
export const newTable = {
  read() {
    const notes = recall("pad", freshNotes());
    // Release 0.1 left a correction here under its result's id, which scoring would overwrite.
    return resultOf(notes.id) ? { ...notes, id: newId() } : notes;
  },
  write: (notes) => remember("pad", notes),
  clear: () => remember("pad", freshNotes(newTable.read())),
};

/** @param {PadResult} result @returns {PadDraft} */
export function correctionOf({ notes }) {
  const all = () => recall("pad_corrections", /** @type {Record<string, Notes>} */ ({}));
  /** @param {Notes} [draft] */
  const write = (draft) => remember("pad_corrections", { ...all(), [notes.id]: draft });
  return { read: () => all()[notes.id] ?? structuredClone(notes), write, clear: () => write() };
}
