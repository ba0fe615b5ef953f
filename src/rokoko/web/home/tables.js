// The tables that wait for anyone to join.

import { setInUse } from "../dialogs/fresh-box.js";
import { duration } from "../online/parts.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { tokensOf } from "../page/storage.js";
import { ask, transport } from "../page/transport.js";
import { dotted, listed, o } from "../page/words.js";

/** @param {OpenTable} table */
function row({ id, names, bots, free, turn_seconds, set, rated }) {
  const facts = dotted(
    turn_seconds ? c("a_turn", { time: duration(turn_seconds) }) : o("no_limit"),
    set && setInUse(set),
    bots.length > 0 && c("with_bots", { n: bots.length }),
    rated && c("rated"),
  );
  const people = names.map((name) => `\u2068${name || c("no_name")}\u2069`);
  const summary = h("span.summary", h("b.truncate", listed(people)), " ", h("small.hint", facts));
  const seats = h("span.vacancy", c("free_seats", { n: free }));
  return h("li", { key: id }, h("a.inline.grow", { href: `#/join/${id}/open` }, summary, seats));
}

/** With the server away none can be joined, and the list of games says why.
 * @returns {Promise<OpenTable[]>} */
export const fetchOpenTables = async () =>
  transport.can.online ? ask("open_tables").catch(() => []) : [];

/** @param {OpenTable[]} tables */
export function openTables(tables) {
  const others = tables.filter(({ id }) => !tokensOf(id).length);
  const title = c("open_tables");
  const parts = [h("h2.subhead", title), h("ul.item-list", others.map(row))];
  return others.length > 0 && h("section.saved.open-tables", { "aria-label": title }, parts);
}
