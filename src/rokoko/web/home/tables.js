// The tables that wait for anyone to join.

import { setInUse } from "../dialogs/menu.js";
import { duration } from "../online/parts.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { tokensOf } from "../page/storage.js";
import { ask, transport } from "../page/transport.js";
import { listed, o } from "../page/words.js";

/** @param {OpenTable} table */
function row({ id, names, bots, free, turn_seconds, set, rated }) {
  const facts = [
    turn_seconds ? c("a_turn", { time: duration(turn_seconds) }) : o("no_limit"),
    set && setInUse(set),
    bots.length > 0 && c("with_bots", { n: bots.length }),
    rated && c("rated"),
  ];
  const people = names.map((name) => `\u2068${name || c("no_name")}\u2069`);
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `#/join/${id}/open` },
      h("span.summary", h("b", listed(people)), " ", h("small", facts.filter(Boolean).join(" · "))),
      h("span.vacancy", c("free_seats", { n: free })),
    ),
  );
}

export class OpenTables {
  /** @type {OpenTable[]} */
  #tables = [];

  async update() {
    if (!transport.can.online) return;
    // With the server away none can be joined, and the list of games says why.
    this.#tables = (await ask("open_tables").catch(() => ({ tables: [] }))).tables;
  }

  draw() {
    const others = this.#tables.filter(({ id }) => !tokensOf(id).length);
    return (
      others.length > 0 &&
      h(
        "section.saved.open-tables",
        { "aria-label": c("open_tables") },
        h("h2", c("open_tables")),
        h("ul", others.map(row)),
      )
    );
  }
}
