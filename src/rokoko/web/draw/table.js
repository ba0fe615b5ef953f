// The whole table.

import { h } from "../page/dom.js";
import { dock } from "./dock.js";
import { scoreSheet } from "./ending.js";
import { header, tabs } from "./header.js";
import { log } from "./log.js";
import { market } from "./market.js";
import { palace } from "./palace.js";
import { players } from "./players.js";

/** @param {Table} table */
export function drawTable(table) {
  const { tab, scored } = table.choices;
  const side = h("div.side", null, players(table), log(table));
  return h(
    "div.game",
    { "data-tab": tab, "data-at": table.at, class: scored !== null && "scoring" },
    header(table),
    tabs(table),
    h(
      "main.table",
      { tabindex: 0 },
      palace(table),
      scored === null ? [market(table), side] : [scoreSheet(table), side],
    ),
    dock(table),
  );
}
