// The time limit of a table with friends, as its host chooses it.

import { field, h } from "../page/dom.js";
import { o } from "../page/words.js";
import { duration } from "./parts.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const LIMITS = [
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  HOUR,
  12 * HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
];

/** @param {{turnSeconds: number | null}} form changed in place @param {About} server
 * @param {boolean} [needed] whether there must be a limit */
export function limitSelect(form, server, needed) {
  const select = {
    value: String(form.turnSeconds ?? ""),
    "aria-label": o("limit"),
    onchange: (/** @type {Event} */ event) => {
      form.turnSeconds = Number(field(event).value) || null;
    },
  };
  const shortest = server.limits.shortest_turn ?? 0;
  const choices = LIMITS.filter((seconds) => seconds >= shortest).map((value) =>
    h("option", { value }, duration(value)),
  );
  return h("select", select, !needed && h("option", { value: "" }, o("no_limit")), choices);
}

/** For the new-game form. @param {{turnSeconds: number | null}} form @param {About} server */
export const limitField = (form, server) =>
  h(
    "fieldset.limit",
    h("legend", o("limit")),
    h("div.spread", limitSelect(form, server), h("p.hint", o("limit_note"))),
  );
