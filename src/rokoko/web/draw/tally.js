// The final scores, part by part: of a game played here, or of one typed into the score pad.

import { art, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { table } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { ALL_SCORED, EMBLEMS, PARTS } from "./parts.js";

/**
 * @typedef {{players: {name: string, colour: number}[], scores: Record<string, number>[],
 *   winners: number[], sources: Record<string, Source[]>, scored: number, explained: string[],
 *   explain(parts: string[]): void}} Sheet
 * `scored` parts are shown so far. Those `explained` say where their points came from.
 */

/** @param {Sheet} sheet @param {string} part @param {number} index */
function rows({ players, scores, sources, scored, explained }, part, index) {
  const points = scores.map((score) => score[part]);
  const best = Math.max(...points);
  const [open, told] = [index < scored, explained.includes(part)];
  const current = (told || index === scored - 1) && "current";
  const lines = (sources[part] ?? []).map(({ seat, text, points: n }) => {
    const { colour, name } = players[seat];
    return h("li.inline", seal(colour), h("span.grow", h("bdi", name), " · ", text), h("b", n));
  });
  const cells = points.map((n) =>
    h("td", { class: n > 0 && n === best && "best" }, open && h("span", n)),
  );
  const name = h("span.inline", art(EMBLEMS[part]), t(`part_${part}`));
  const whence = h(
    "td",
    { colspan: points.length + 1 },
    h("p", t(`part_${part}_rule`)),
    h("ul", lines),
  );
  return [
    h("tr", { class: [open && "open", current] }, h("th", { scope: "row" }, name), cells),
    told && h("tr.whence.current", whence),
  ];
}

/** One button explains every part, as a phone has no room for a finger on each row.
 * @param {Sheet} sheet */
export function tally(sheet) {
  const { players, scores, winners, scored, explained } = sheet;
  const whole = scored === ALL_SCORED;
  const won = (/** @type {number} */ seat) => whole && winners.includes(seat);
  const told = explained.length > 0;
  const toggle = { "aria-expanded": told, onclick: () => sheet.explain(told ? [] : PARTS) };
  const corner = whole ? h("button.link", toggle, t("score_details")) : h("span.unseen", t("part"));
  const heads = players.map(({ name, colour }, seat) =>
    h(
      `div.${SEAT_COLOURS[colour]}`,
      won(seat) && art("crown", "laurel"),
      seal(colour),
      h("bdi.truncate", name),
    ),
  );
  const totals = scores.map((score, seat) => {
    const sum = PARTS.slice(0, scored).reduce((total, part) => total + score[part], 0);
    return h("td", { class: won(seat) && "won" }, shield(sum));
  });
  const body = PARTS.map((part, index) => rows(sheet, part, index));
  return table(
    "tally",
    [corner, ...heads],
    body,
    h("tr", h("th", { scope: "row" }, t("total")), totals),
  );
}
