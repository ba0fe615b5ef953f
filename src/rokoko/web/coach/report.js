// The review's dialog: what one player could do differently, the graph, their turns and points.

import { art, SEAT_COLOURS, seal } from "../art/art.js";
import { button, primary } from "../dialogs/controls.js";
import { capital } from "../draw/piece.js";
import { h } from "../page/dom.js";
import { say, wordsOf } from "../page/words.js";
import { graph, sign } from "./graph.js";
import { inWords, percent } from "./plans.js";
import { pointsTable } from "./points.js";

const MOST_FINDS = 2;

export const word = wordsOf("coach.review");

/** @typedef {{visit(place: number, better?: boolean): void, tryAgain(turn: JudgedTurn): void}} ReviewActions */

/** A turn's card. It leaves out the better turn, so that the person can try to find it.
 * @param {JudgedTurn} turn @param {number} place @param {ReviewActions} actions */
function turnCard(turn, place, { visit, tryAgain }) {
  const { grade, better } = turn;
  return h(
    "li.stack.paper",
    { key: place },
    h(
      "h4.cluster",
      grade && sign(grade),
      h("b", word("round", { n: turn.round })),
      grade && ` ${say(`coach.grade.${grade}`)} `,
      h("span.cost", turn.cost),
    ),
    h("p", inWords(turn.played)),
    h(
      "div.deeds.pair",
      better && primary(word("try_again"), () => tryAgain(turn)),
      button(word(better ? "show" : "see"), () => visit(place, true)),
    ),
  );
}

/** @param {SeatReport} report @param {ReviewActions} actions */
function takeaways({ accuracy, takeaways: habits }, { visit }) {
  const items = habits.map(({ advice, cost, turns }) => {
    const words = h("span", h("b", advice), " ", h("small.hint", capital(cost)));
    const open = h("button.inline", { onclick: () => visit(turns[0]) }, words, art("next"));
    return h("li", { key: advice }, open);
  });
  const list = items.length ? h("ol.columns.tight", items) : h("p", word("no_habit"));
  const share = (accuracy ?? 0) / 100;
  const figure = [h("b", percent(share)), " ", h("small", word("accuracy"))];
  return h(
    "section.takeaways.inline",
    accuracy !== null && h("p.accuracy.roundel", { vars: { share } }, figure),
    h("div.grow", h("h3", word("takeaways")), list),
  );
}

/** The winner, or for the winner the runner-up. @param {State} state @param {number} seat */
function rivalToCompare({ winners, standings: { scores } }, seat) {
  const others = [...scores.keys()].filter((other) => other !== seat);
  others.sort((a, b) => scores[b].total - scores[a].total);
  return winners.find((winner) => winner !== seat) ?? others[0];
}

/** @param {Judgement} judgement @param {State} state
 * @param {{seat: number, cursor: number}} shown changed in place
 * @param {() => void} redraw @param {ReviewActions} actions */
export function reportOn(judgement, state, shown, redraw, actions) {
  const { seats, standings } = state;
  const { seat } = shown;
  /** @param {Partial<typeof shown>} change */
  const show = (change) => {
    Object.assign(shown, change);
    redraw();
  };
  const players = seats.map(({ name }, each) =>
    h(
      `button.inline.${SEAT_COLOURS[each]}`,
      { "aria-pressed": each === seat, onclick: () => show({ seat: each }) },
      seal(each),
      h("span.truncate", name),
    ),
  );
  const { turns, done, total } = judgement;
  const report = judgement.reports[seat];
  const faults = report.costliest.map((place) => turnCard(turns[place], place, actions));
  const finds = turns.flatMap((turn, place) =>
    turn.seat === seat && turn.grade === "find" ? turnCard(turn, place, actions) : [],
  );
  const pointAt = (/** @type {number} */ cursor) => cursor !== shown.cursor && show({ cursor });
  const chances = graph(judgement, seats, shown, pointAt, actions.visit);
  return [
    h("div.whose.inline", { role: "group", "aria-label": word("whose") }, players),
    takeaways(report, actions),
    h("section.chances", h("h3", word("graph")), chances),
    h(
      "section.costliest",
      h("h3", word("costliest_of", { name: seats[seat].name })),
      faults.length ? h("ol.stack", faults) : done === total && h("p", word("flawless")),
      finds.length > 0 && [h("h3", word("finds")), h("ol.stack", finds.slice(0, MOST_FINDS))],
      h("p.hint", word("fair")),
    ),
    h(
      "section.sources",
      h("h3", word("points")),
      pointsTable(seats, standings.scores, [seat, rivalToCompare(state, seat)]),
    ),
  ];
}
