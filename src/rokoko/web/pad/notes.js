// The table being noted: its players, its board laid out from a set, and its scoring.

import { SEAT_COLOURS } from "../art/art.js";
import { newId } from "../page/memory.js";
import { ask, Refusal } from "../page/transport.js";
import { lang, wordsOf } from "../page/words.js";
import { chosenSet, componentsOf, hasSet, SHIPPED } from "../sets/library.js";
import { corrected } from "./corrections.js";
import { keepResult, resultOf } from "./results.js";

export const p = wordsOf("pad");

const ROWS = /** @type {const} */ ([
  "fireworks",
  "statues",
  "upper_fountain",
  "lower_fountain",
  "all_halls",
  "crowns",
]);
const MOST_VALUES = 4;
/** The most spaces that the engine has in a hall or a row. */
export const LONGEST_ROW = 10;

/** No real table has a fresh box. */
export const defaultSet = () => (hasSet(chosenSet()) ? chosenSet() : SHIPPED[0]);

/** The same people, with nothing noted yet. @param {Notes} [last] @returns {Notes} */
export const freshNotes = (last) => ({
  id: newId(),
  set: last?.set ?? defaultSet(),
  players: SEAT_COLOURS.map((_, colour) => ({
    name: last?.players[colour].name ?? "",
    playing: last?.players[colour].playing ?? false,
  })),
});

/** The colours in play. @param {Notes} notes */
export const playing = ({ players }) => players.flatMap((it, colour) => (it.playing ? colour : []));

/** A name with nothing to see in it counts as none. @param {Notes} notes @param {number} colour */
export function playerName(notes, colour) {
  const name = notes.players[colour].name.trim();
  return /[^\p{DI}\p{M}\s\u2800]/u.test(name) ? name : p(`colour_${SEAT_COLOURS[colour]}`);
}

/** @param {Components} set @param {Side} side @returns {PadBoard} */
function printedOn(set, side) {
  /** @param {Decoration} space */
  const space = ({ prestige = 0, multiplier }) => ({ prestige, multiplier });
  const cards = [...set.starting_staff, ...set.employees];
  return {
    halls: side.halls.map((hall) => ({
      majority: hall.majority,
      musician: space(hall.musician),
      guests: [],
    })),
    fireworks_majority: side.fireworks_majority,
    fireworks: side.fireworks.map(space),
    statues: side.statues.map(space),
    upper_fountain: side.upper_fountain.map(space),
    lower_fountain: side.lower_fountain.map(space),
    all_halls: side.all_halls.map((prestige) => ({ prestige })),
    crowns: cards.flatMap(({ crown, bonus }) => (crown && bonus ? { bonus } : [])),
  };
}

/** Returns the notes moved onto the set's current board for this many players, keeping all that was
 * noted. @param {{data: Notes}} pad @param {boolean} [uncorrected] with the set's own values
 * @returns {Promise<Notes>} */
export async function laidOut(pad, uncorrected = false) {
  const set = await componentsOf(pad.data.set);
  // Only now, since more may have been noted while the set was fetched.
  const notes = pad.data;
  const n = playing(notes).length;
  const index = set.boards.findIndex((board) => board.players.includes(n));
  if (index < 0) throw new Refusal(p("no_board", { n }), 422);
  const side = `${notes.set}.${index}`;
  const printed = printedOn(set, set.boards[index]);
  const board = uncorrected ? printed : corrected(side, printed);
  const old = notes.board;
  if (old) {
    board.favour = old.favour;
    board.halls.forEach((hall, at) => {
      hall.guests = old.halls[at].guests;
      hall.musician.owner = old.halls[at].musician.owner;
    });
    for (const row of ROWS)
      for (const [at, it] of board[row].entries()) it.owner = old[row][at]?.owner;
  }
  const all = set.dresses.map((dress) => dress.prestige ?? 0);
  const often = (/** @type {number} */ value) => all.filter((it) => it === value).length;
  const values = [...new Set([...all, 3])].sort((a, b) => often(b) - often(a));
  return { ...notes, side, board, values: values.slice(0, MOST_VALUES).sort((a, b) => a - b) };
}

/** The notes as the engine takes them: colours become seats, and those not in play own nothing.
 * @param {Notes} notes */
function finalPosition(notes) {
  const colours = playing(notes);
  const seated = JSON.stringify(notes.board, (key, value) => {
    if (key === "guests")
      return value.filter((/** @type {PadGuest} */ it) => colours.includes(it.owner));
    if (key !== "owner" && key !== "favour") return value;
    return colours.includes(value) ? colours.indexOf(value) : undefined;
  });
  const players = colours.map((colour) => {
    const { name, playing, ...holdings } = notes.players[colour];
    return holdings;
  });
  return { ...JSON.parse(seated), players };
}

/** Scores the notes and saves the result, replacing any earlier result of theirs.
 * @param {Notes} notes @param {boolean} [checked] false for a result that is only worded again
 * @returns {Promise<SetFinding[]>} what kept it from being scored */
export async function score(notes, checked = true) {
  const names = checked ? playing(notes).map((colour) => playerName(notes, colour)) : null;
  const { result, mistakes } = await ask("score_table", { position: finalPosition(notes), names });
  const when = resultOf(notes.id)?.when ?? Date.now();
  if (result) keepResult(notes.id, { ...result, notes, lang, when });
  return mistakes;
}
