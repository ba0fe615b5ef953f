// The time limit of a table with friends, as its host chooses it.

import { option, select } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { about } from "../page/transport.js";
import { o } from "../page/words.js";
import { duration } from "./parts.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const MINUTES = [1, 2, 5, 15].map((n) => n * MINUTE);
const LIMITS = [...MINUTES, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

/** @param {{turnSeconds: number | null}} form changed in place
 * @param {boolean} [needed] whether there must be a limit */
export function limitSelect(form, needed) {
  const shortest = about.limits.shortest_turn ?? 0;
  return select(
    o("limit"),
    form.turnSeconds ?? "",
    (seconds) => (form.turnSeconds = Number(seconds) || null),
    !needed && option("", o("no_limit")),
    LIMITS.map((seconds) => seconds >= shortest && option(seconds, duration(seconds))),
  );
}

/** For the new-game form. @param {{turnSeconds: number | null}} form */
export const limitField = (form) =>
  h(
    "fieldset",
    h("legend", o("limit")),
    h("div.spread.loose", limitSelect(form), h("p.caption", o("limit_note"))),
  );
