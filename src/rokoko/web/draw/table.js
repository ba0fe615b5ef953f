// The whole table. Only what is on the screen is described.

import { h, update } from "../page/dom.js";
import { dock } from "./dock.js";
import { scoreSheet } from "./ending.js";
import { facade } from "./facade.js";
import { header } from "./header.js";
import { TAB_OF } from "./layout.js";
import { log } from "./log.js";
import { market } from "./market.js";
import { palace } from "./palace.js";
import { ALL_SCORED } from "./parts.js";
import { players } from "./players.js";
import { lastTurns, rivals } from "./rivals.js";

/** @param {TableView} table */
export function drawTable(table) {
  const { layout, compact } = table;
  const { scored } = table.choices;
  const single = layout === "single";
  const { tab: chosen } = table.choices;
  const tab = !compact || (chosen === "palace" && !single) ? "market" : chosen;
  const playing = scored === null;
  const atMarket = tab === "market";
  // While the parts of the score unfold, the top of the palace shows the fireworks and the terrace.
  const unfolding = atMarket && !playing && scored !== ALL_SCORED;
  const side = compact ? tab === "players" : playing;
  return h(
    "div.game",
    { "data-layout": layout, "data-tab": tab, "data-at": table.at, class: !playing && "scoring" },
    header(table, tab),
    h(
      "main.table",
      compact && atMarket && playing && rivals(table),
      single && atMarket && !unfolding && facade(table),
      (!single || tab === "palace" || unfolding) && palace(table),
      atMarket && playing && market(table),
      atMarket && !playing && scoreSheet(table),
      side &&
        h(
          "div.side",
          !compact && table.goal && h("p.goal-line", table.goal),
          players(table),
          table.coach?.forLog ?? [!compact && lastTurns(table), log(table)],
        ),
    ),
    dock(table),
  );
}

/** Redraws only where the person's move shows: the dock, their goods, and the part that they took
 * from or built in. @param {HTMLElement} root @param {TableView} table @param {GameEvent[]} events */
export function drawMove(root, table, events) {
  const touched = ["dock", "players", ...events.map(({ type }) => TAB_OF[type])];
  for (const [name, draw] of Object.entries({ dock, players, market, palace })) {
    const region = touched.includes(name) && root.querySelector(`.${name}`);
    if (region instanceof HTMLElement) update(region, draw(table));
  }
}
