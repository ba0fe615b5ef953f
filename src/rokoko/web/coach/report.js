// The review's dialog: what one player could do differently, the graph, their turns and points.

import { art, SEAT_COLOURS, seal } from "../art/art.js";
import { capital } from "../draw/piece.js";
import { h } from "../page/dom.js";
import { say } from "../page/words.js";
import { graph, sign } from "./graph.js";
import { inWords, percent } from "./plans.js";
import { pointsTable } from "./points.js";

const MOST_FINDS = 2;

/** @param {string} key @param {Record<string, string | number>} [args] */
export const word = (key, args) => say(`coach.review.${key}`, args);

/** @typedef {{visit(place: number, better?: boolean): void, tryAgain(turn: JudgedTurn): void}} ReviewActions */

/** A turn's card. It leaves out the better turn, so that the person can try to find it.
 * @param {JudgedTurn} turn @param {number} place @param {ReviewActions} actions */
function turnCard(turn, place, { visit, tryAgain }) {
  const { grade, better } = turn;
  return h(
    "li",
    { key: place },
    h(
      "h4",
      grade && sign(grade),
      h("b", word("round", { n: turn.round })),
      grade && ` ${say(`coach.grade.${grade}`)} `,
      h("span.cost", turn.cost),
    ),
    h("p", inWords(turn.played)),
    h(
      "div.deeds.pair",
      better && h("button.button.primary", { onclick: () => tryAgain(turn) }, word("try_again")),
      h("button.button", { onclick: () => visit(place, true) }, word(better ? "show" : "see")),
    ),
  );
}

/** @param {SeatReport} report @param {ReviewActions} actions */
function takeaways({ accuracy, takeaways: habits }, { visit }) {
  const items = habits.map(({ advice, cost, turns }) =>
    h(
      "li",
      { key: advice },
      h(
        "button",
        { onclick: () => visit(turns[0]) },
        h("span", h("b", advice), " ", h("small", capital(cost))),
        art("next"),
      ),
    ),
  );
  return h(
    "section.takeaways",
    accuracy !== null &&
      h(
        "p.accuracy",
        { vars: { share: accuracy / 100 } },
        h("b", percent(accuracy / 100)),
        " ",
        h("small", word("accuracy")),
      ),
    h("div", h("h3", word("takeaways")), items.length ? h("ol", items) : h("p", word("no_habit"))),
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
      `button.${SEAT_COLOURS[each]}`,
      { "aria-pressed": each === seat, onclick: () => show({ seat: each }) },
      seal(each),
      h("span", name),
    ),
  );
  const { turns, done, total } = judgement;
  const report = judgement.reports[seat];
  const faults = report.costliest.map((place) => turnCard(turns[place], place, actions));
  const finds = turns.flatMap((turn, place) =>
    turn.seat === seat && turn.grade === "find" ? turnCard(turn, place, actions) : [],
  );
  return [
    h("div.whose", { role: "group", "aria-label": word("whose") }, players),
    takeaways(report, actions),
    h(
      "section.chances",
      h("h3", word("graph")),
      graph(
        judgement,
        seats,
        shown,
        (cursor) => cursor !== shown.cursor && show({ cursor }),
        actions.visit,
      ),
    ),
    h(
      "section.costliest",
      h("h3", word("costliest_of", { name: seats[seat].name })),
      faults.length ? h("ol", faults) : done === total && h("p", word("flawless")),
      finds.length > 0 && [h("h3", word("finds")), h("ol", finds.slice(0, MOST_FINDS))],
      h("p.hint", word("fair")),
    ),
    h(
      "section.sources",
      h("h3", word("points")),
      pointsTable(seats, standings.scores, [seat, rivalToCompare(state, seat)]),
    ),
  ];
}
