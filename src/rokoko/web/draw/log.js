// The game in words, newest first. A line points at what it tells of.

import { seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { setInUse } from "../sheets/menu.js";

/** @param {Table} table @param {GameEvent} event @param {number} index */
function line(table, event, index) {
  if (event.type === "round") return h("li.round", { key: index }, event.text);
  const props = {
    tabindex: -1,
    onpointerenter: () => table.input.point(event),
    onfocus: () => table.input.point(event),
    onclick: () => table.input.reveal(event),
  };
  const text = h("span", null, event.text);
  return h(
    "li",
    { key: index },
    h("button.piece", props, event.seat != null && seal(event.seat), text),
  );
}

/** @param {Table} table */
export function log(table) {
  const set = setInUse(table.state.set);
  const told = table.log.filter((event) => event.text && event.type !== "pay");
  const first = Math.max(0, told.length - table.choices.logLines);
  const lines = told.slice(first).map((event, index) => line(table, event, first + index));
  return h(
    "section.log",
    { "aria-label": t("log") },
    h("div.heading", null, h("h2", null, t("log")), h("small.set-in-use", { title: set }, set)),
    h(
      "div.lines",
      { tabindex: 0, role: "group", "aria-label": t("log") },
      h("ol", null, lines.reverse()),
      first > 0 &&
        h("button.link", { onclick: () => table.input.showWholeLog() }, t("log_earlier")),
    ),
  );
}
