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

/** The description of one piece among many.
 * @param {Child} child @param {string} anchor @returns {VNode | undefined} */
function pieceIn(child, anchor) {
  if (Array.isArray(child)) return child.map((it) => pieceIn(it, anchor)).find(Boolean);
  if (!child || typeof child !== "object") return undefined;
  return child.props["data-piece"] === anchor ? child : pieceIn(child.children, anchor);
}

/** Redraws only where the person's move shows: the dock, their goods, and the market that they
 * took from or the space that they filled.
 * @param {HTMLElement} root @param {TableView} table @param {GameEvent[]} events */
export function drawMove(root, table, events) {
  /** @param {string} selector @param {() => VNode | undefined} describe */
  function redraw(selector, describe) {
    const element = root.querySelector(selector);
    const node = element && describe();
    if (node && element instanceof HTMLElement) update(element, node);
  }
  redraw(".dock", () => dock(table));
  redraw(".players", () => players(table));
  if (events.some(({ type }) => TAB_OF[type] === "market")) redraw(".market", () => market(table));
  for (const { space } of events)
    if (space)
      redraw(`[data-piece="space:${space}"]`, () => pieceIn(palace(table), `space:${space}`));
}
