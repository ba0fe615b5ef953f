// The list of the games that the player has scored.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { lang } from "../page/words.js";
import { p, playerName, playing } from "./notes.js";
import { results } from "./results.js";

/** @param {PadResult} result */
export const dateOf = ({ when }) =>
  new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" }).format(when);

/** By seat. @param {PadResult} result */
export const finishers = ({ notes, scores, winners }) =>
  playing(notes).map((colour, seat) => ({
    seat,
    colour,
    name: playerName(notes, colour),
    total: scores[seat].total,
    won: winners.includes(seat),
  }));

/** By place. @param {PadResult} result */
export const ranking = (result) =>
  finishers(result).sort((a, b) => result.places[a.seat] - result.places[b.seat]);

export function pastGames() {
  const items = results().map((result) => {
    const players = ranking(result).map(({ name, total, won }) =>
      h("span.inline.tight", won && art("crown"), h("bdi", name), h("b", total)),
    );
    const link = { href: `#/pad/${result.notes.id}` };
    return h("li", h("a.panel", link, h("small.hint", dateOf(result)), players));
  });
  return items.length > 0 && [h("h2", p("past")), h("ul.past-games.stack", items)];
}
