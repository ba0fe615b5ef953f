// The editor's sections, in the order in which a box is unpacked.

import { lang, say } from "../page/words.js";
import { s } from "../sets/library.js";
import { ROWS, side, windows } from "./board.js";
import { pieces } from "./pieces.js";

/**
 * @typedef {object} Section
 * @property {Path} path of all that it edits
 * @property {string} title
 * @property {string} note how to go about it
 * @property {unknown[]} ticks one for each of its parts
 * @property {(reveal: (path: Path) => void) => Child} draw
 */

/** @type {import("./pieces.js").List[]} */
const LISTS = ["dresses", "resources", "starting_staff", "employees"];

/** @param {import("./draft.js").Draft} draft @returns {Section[]} */
export function sectionsOf(draft) {
  const either = new Intl.ListFormat(lang, { type: "disjunction" });
  const sides = draft.data.boards.map((board, index) => ({
    path: ["boards", index],
    title: s("board_for", { players: either.format(board.players.map(String)) || "…" }),
    note: s("note_boards"),
    ticks: [
      ...ROWS.map((row) => board.checked?.[row]),
      ...board.halls.map((_, at) => draft.get(["boards", index, "halls", at, "checked"])),
    ],
    draw: () => side(draft, index),
  }));
  const shop = {
    path: ["windows"],
    title: say("set.sheet.windows"),
    note: s("note_windows"),
    ticks: [draft.get(["checked", "windows"])],
    draw: () => windows(draft),
  };
  const lists = LISTS.map((list) => ({
    path: [list],
    title: say(`set.sheet.${list}`),
    note: s(`note_${list}`),
    ticks: draft.data[list].map((piece) => piece.checked),
    draw: (/** @type {(path: Path) => void} */ reveal) => pieces(draft, list, reveal),
  }));
  return [...sides, shop, ...lists];
}
