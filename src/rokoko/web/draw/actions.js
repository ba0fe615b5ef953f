// The six main actions. Two are whole moves; the others narrow the glow to their targets.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { signed, t } from "../page/words.js";
import { capital, legal, piece, verbOf } from "./piece.js";

const ACTIONS = ["favour", "buy", "sew", "hire", "depute", "fund"];

/** The reason that all of an action's targets share, or else a general one.
 * @param {TableView} table @param {string} verb */
function whyNone(table, verb) {
  const offers = [...table.offers.values()].filter((offer) => verbOf(offer.move) === verb);
  const reasons = new Set(offers.map((offer) => offer.why ?? ""));
  return reasons.size === 1 ? capital([...reasons][0]) : t(`why_no_${verb}`);
}

/** @param {TableView} table @param {string} verb */
function action(table, verb) {
  const choosing = table.view.step === "action";
  const offers = choosing ? legal(table, verb) : [];
  const whole = verb === "favour" || verb === "depute";
  const n = offers.length;
  const gain = signed(offers[0]?.livres ?? 0);
  const note = whole ? t("action_pays", { gain }) : t(`action_${verb}_count`, { n });
  const about = {
    title: t(`action_${verb}`),
    spoken: null,
    lines: [t(`about_action_${verb}`)],
    move: whole || !choosing ? verb : undefined,
    press: !whole && n ? () => table.input.narrow(verb) : undefined,
    why: choosing && !whole && !n ? whyNone(table, verb) : undefined,
    props: {
      class: n > 0 && "open",
      "data-action": verb,
      "aria-pressed": whole || !n ? null : table.choices.focus === verb,
    },
  };
  return piece(
    table,
    ".action",
    about,
    h("span.disc.roundel", art(`act-${verb}`)),
    h("b", about.title),
    h("small", n > 0 ? note : choosing && t("action_barred")),
  );
}

/** @param {TableView} table */
export const actions = (table) =>
  h(
    "div.actions",
    { role: "group", "aria-label": t("actions") },
    ACTIONS.map((verb) => action(table, verb)),
  );
