// Telling the adapter how a puzzle goes, and finding the next.

import { ensurePlayer } from "../page/player.js";
import { today } from "../page/progress.js";
import { ask, newQueue } from "../page/transport.js";

/** Each waits for the one before, since their order is what is stored. */
const inTurn = newQueue();

/** @param {string} puzzle @param {Args<"note_puzzle">["event"]} event
 * @param {string} [day] if it is played as that day's */
export function note(puzzle, event, day) {
  const fields = { puzzle, event, day, today: today() };
  return inTurn(() => ensurePlayer().then(() => ask("note_puzzle", fields)));
}

/** @param {string} day */
export const fetchShelf = (day) => inTurn(() => ask("puzzle_shelf", { day, today: today() }));

/** The first that is not done, from `after` on and then round again.
 * @param {PuzzleEntry[]} puzzles @param {string} [after] */
export function nextPuzzle(puzzles, after) {
  const from = puzzles.findIndex(({ id }) => id === after) + 1;
  const order = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return order.find(({ id, standing }) => id !== after && !standing);
}

/** @param {string} id */
export const puzzleLink = (id) => `#/puzzle/${id}`;
