// Where two players' points came from, side by side.

import { art, SEAT_COLOURS, seal } from "../art/art.js";
import { EMBLEMS } from "../draw/parts.js";
import { h } from "../page/dom.js";
import { say, signed, t } from "../page/words.js";

/** @param {Seat[]} seats @param {Standings["scores"]} scores @param {[number, number]} pair */
export function pointsTable(seats, scores, pair) {
  const [own, other] = pair.map((seat) => scores[seat]);
  const parts = Object.entries(EMBLEMS).filter(([part]) => own[part] || other[part]);
  const most = Math.max(1, ...parts.flatMap(([part]) => [own[part], other[part]]));
  /** @param {string} part @param {Child} name @param {boolean} measured */
  const row = (part, name, measured) => {
    const lead = own[part] - other[part];
    return h(
      "tr",
      h("th", { scope: "row" }, h("span", name)),
      pair.map((seat) =>
        h(
          `td.${SEAT_COLOURS[seat]}`,
          { class: measured && "bar", vars: { share: scores[seat][part] / most } },
          scores[seat][part],
        ),
      ),
      h("td", { class: lead < 0 ? "behind" : lead > 0 && "ahead" }, lead ? signed(lead) : "="),
    );
  };
  /** @param {string} text */
  const unseen = (text) => h("th", { scope: "col" }, h("span.unseen", text));
  const heads = pair.map((seat) =>
    h("th", { scope: "col" }, h("span", seal(seat), h("i", seats[seat].name))),
  );
  return h(
    "table.points",
    h("thead", h("tr", unseen(t("part")), heads, unseen(say("coach.review.difference")))),
    h(
      "tbody",
      parts.map(([part, emblem]) => row(part, [art(emblem), t(`part_${part}`)], true)),
    ),
    h("tfoot", row("total", t("total"), false)),
  );
}
