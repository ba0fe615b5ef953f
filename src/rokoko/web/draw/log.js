// The game in words, a turn to an entry, newest first. An entry points at what it tells of.

import { seal } from "../art/art.js";
import { link } from "../dialogs/controls.js";
import { setInUse } from "../dialogs/fresh-box.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { ROUND_END, sentence, turnsOf } from "./turns.js";

/** @param {TableView} table @param {GameEvent[]} turn @param {number} index */
function entry({ state, input }, turn, index) {
  const text = sentence(state.seats, turn);
  const [{ type, seat }] = turn;
  if (ROUND_END.includes(type))
    return h(type === "income" ? "li.incomes" : "li.round", { key: index }, text);
  const event = turn.findLast((it) => it.space) ?? turn[1] ?? turn[0];
  const props = {
    tabindex: -1,
    onpointerenter: () => input.point(event),
    onfocus: () => input.point(event),
    onclick: () => input.reveal(event),
  };
  return h("li", { key: index }, h("button.piece", props, seal(seat ?? 0), h("span", text)));
}

/** @param {TableView} table */
export function log(table) {
  const set = setInUse(table.state.set);
  const turns = turnsOf(table.log);
  const first = Math.max(0, turns.length - table.choices.logLines);
  const entries = turns.slice(first).map((turn, index) => entry(table, turn, first + index));
  return h(
    "section.log",
    { "aria-label": t("log") },
    h(
      "div.heading.inline.loose",
      h("h2", t("log")),
      h("small.hint.set-in-use", { title: set }, set),
    ),
    h(
      "div.lines",
      { tabindex: 0, role: "group", "aria-label": t("log") },
      h("ol", entries.reverse()),
      first > 0 && link(t("log_earlier"), () => table.input.choose({ logLines: Infinity })),
    ),
  );
}
