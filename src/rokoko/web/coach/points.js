// Where two players' points came from, side by side.

import { art, SEAT_COLOURS, seal } from "../art/art.js";
import { table } from "../dialogs/controls.js";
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
    const cells = pair.map((seat) => {
      const props = { class: measured && "bar", vars: { share: scores[seat][part] / most } };
      return h(`td.${SEAT_COLOURS[seat]}`, props, scores[seat][part]);
    });
    return h(
      "tr",
      h("th", { scope: "row" }, h("span.inline", name)),
      cells,
      h("td", { class: lead < 0 ? "behind" : lead > 0 && "ahead" }, lead ? signed(lead) : "="),
    );
  };
  const heads = [
    h("span.unseen", t("part")),
    ...pair.map((seat) => h("span.inline", seal(seat), h("i", seats[seat].name))),
    h("span.unseen", say("coach.review.difference")),
  ];
  const rows = parts.map(([part, emblem]) => row(part, [art(emblem), t(`part_${part}`)], true));
  return table("points", heads, rows, row("total", t("total"), false));
}
