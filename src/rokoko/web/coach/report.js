// The review's sheet: the graph, one player's costliest turns, and their points beside the winner's.

import { art, SEAT_COLOURS, seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { say } from "../page/words.js";
import { graph } from "./graph.js";
import { inWords, percent, reasons } from "./plans.js";
import { pointsTable } from "./points.js";

/** @param {string} key @param {Record<string, string | number>} [args] */
export const word = (key, args) => say(`coach.review.${key}`, args);

/** @param {JudgedTurn} turn */
export function costOf({ loss, points }) {
  const n = Math.round(points);
  const chance = Math.round(100 * loss) ? percent(loss) : "";
  if (!chance) return n ? word("cost_in_points", { n }) : "";
  return word(n ? "cost" : "cost_in_chance", { loss: chance, n });
}

/** @param {JudgedTurn} turn @param {number} rank @param {() => void} onclick */
function fault(turn, rank, onclick) {
  const better = turn.better ?? turn.played;
  const round = word("round", { n: turn.round });
  return h(
    "li",
    null,
    h(
      "button",
      { onclick },
      h("span.fault", null, rank + 1),
      h("b", null, round),
      h("span.cost", null, costOf(turn)),
      h("span.unseen", null, word("see")),
      art("next"),
    ),
    h(
      "dl",
      null,
      h("dt", null, word("played")),
      h("dd", null, inWords(turn.played)),
      h("dt.better", null, word("better")),
      h("dd", null, h("strong", null, inWords(better)), reasons(better)),
    ),
  );
}

/** The winner, or for the winner the runner-up. @param {State} state @param {number} seat */
function yardstick({ winners, standings: { scores } }, seat) {
  const others = [...scores.keys()].filter((other) => other !== seat);
  others.sort((a, b) => scores[b].total - scores[a].total);
  return winners.find((winner) => winner !== seat) ?? others[0];
}

/** @param {Judgement} judgement @param {State} state
 * @param {{seat: number, cursor: number}} shown changed in place
 * @param {() => void} redraw @param {(place: number) => void} visit */
export function reportOn(judgement, state, shown, redraw, visit) {
  const { seats, standings } = state;
  const { seat } = shown;
  /** @param {Partial<typeof shown>} change */
  const show = (change) => {
    Object.assign(shown, change);
    redraw();
  };
  const players = seats.map(({ name }, each) =>
    h(
      `button.${SEAT_COLOURS[each]}`,
      { "aria-pressed": each === seat, onclick: () => show({ seat: each }) },
      seal(each),
      h("span", null, name),
    ),
  );
  const faults = judgement.costliest[seat].map((place, rank) =>
    fault(judgement.turns[place], rank, () => visit(place)),
  );
  return [
    h("div.whose", { role: "group", "aria-label": word("whose") }, players),
    h(
      "section.chances",
      null,
      h("h3", null, word("graph")),
      graph(
        judgement,
        seats,
        shown,
        (cursor) => cursor !== shown.cursor && show({ cursor }),
        visit,
      ),
    ),
    h(
      "section.costliest",
      null,
      h("h3", null, word("costliest_of", { name: seats[seat].name })),
      faults.length ? h("ol", null, faults) : h("p", null, word("flawless")),
      h("p.hint", null, word("fair")),
    ),
    h(
      "section.sources",
      null,
      h("h3", null, word("points")),
      pointsTable(seats, standings.scores, [seat, yardstick(state, seat)]),
    ),
  ];
}
