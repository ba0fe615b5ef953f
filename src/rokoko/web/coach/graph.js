// Each player's chance of winning, turn by turn. A slider lies over it, for keys and fingers.

import { SEAT_COLOURS, seal } from "../art/art.js";
import { button, withValue } from "../dialogs/controls.js";
import { field, h } from "../page/dom.js";
import { say } from "../page/words.js";
import { inWords, percent } from "./plans.js";

/** The least room between two seals at the lines' ends, as a share of the height. */
const SEAL_GAP = 0.13;

/** By seat, so that the lines do not rest on colour. */
const DASHES = ["none", "8 3", "2 3", "9 3 2 3", "4 4"];

const SIGNS = { find: "!", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** As chess players write it. @param {keyof typeof SIGNS} grade */
export const sign = (grade) =>
  h(`span.roundel.grade.${grade}`, { "aria-hidden": true }, SIGNS[grade]);

/** Heights near the chances, far enough apart for a seal at each. @param {number[]} chances */
function spreadOut(chances) {
  const order = [...chances.keys()].sort((a, b) => chances[a] - chances[b]);
  const heights = [...chances];
  order.reduce((below, seat) => {
    heights[seat] = Math.max(chances[seat], below + SEAL_GAP);
    return heights[seat];
  }, -1);
  return heights;
}

/**
 * @param {Judgement} judgement @param {Seat[]} seats
 * @param {{seat: number, cursor: number}} shown whose line stands out, and the turn pointed at
 * @param {(place: number) => void} pointAt @param {(place: number) => void} visit
 */
export function graph({ total, turns, reports }, seats, { seat, cursor }, pointAt, visit) {
  const points = [turns[0].chances, ...turns.map((turn) => turn.chances)];
  /** @param {number} place */
  const across = (place) => (place + 1) / total;
  const order = [...seats.keys()].sort((a, b) => Number(a === seat) - Number(b === seat));
  const lines = order.map((each) =>
    h(`polyline.${SEAT_COLOURS[each]}`, {
      key: each,
      class: each === seat && "own",
      "stroke-dasharray": each !== seat && DASHES[each],
      points: points.map((chances, x) => `${x},${1 - chances[each]}`).join(" "),
    }),
  );
  const rounds = [...new Set(turns.map((turn) => turn.round))].map((round) => {
    const first = turns.findIndex((turn) => turn.round === round);
    return h("span.era", { vars: { x: across(first - 1) } }, round);
  });
  const faults = turns.map(
    ({ seat: mover, grade, chances }, place) =>
      mover === seat &&
      grade &&
      (grade !== "inaccuracy" || reports[seat].costliest.includes(place)) &&
      h("span.at", { vars: { x: across(place), y: chances[seat] } }, sign(grade)),
  );
  const ends = spreadOut(points[turns.length]).map((y, each) =>
    h("span.end", { vars: { y } }, seal(each)),
  );
  const turn = turns[cursor];
  const graded = turn.grade ? ` · ${say(`coach.grade.${turn.grade}`)}` : "";
  const deed = `${say("coach.review.round", { n: turn.round })} · ${seats[turn.seat].name}${graded}`;
  const chances = seats.map(({ name }, each) => `${name} ${percent(turn.chances[each])}`);
  /** @param {PointerEvent} event */
  function under(event) {
    const { x, width } = field(event).getBoundingClientRect();
    const place = Math.round(((event.clientX - x) / width) * total) - 1;
    return Math.min(Math.max(place, 0), turns.length - 1);
  }
  const slider = {
    type: "range",
    min: 0,
    max: turns.length - 1,
    value: cursor,
    "aria-label": say("coach.review.turn"),
    "aria-valuetext": `${deed}: ${inWords(turn.played)} ${chances.join(", ")}`,
    oninput: withValue((place) => pointAt(Number(place))),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      visit(cursor);
    },
  };
  const pointing = {
    onpointermove: (/** @type {PointerEvent} */ event) => pointAt(under(event)),
    // A finger cannot hover, so a tap only points.
    onpointerup: (/** @type {PointerEvent} */ event) =>
      (event.pointerType === "mouse" && event.button === 0 ? visit : pointAt)(under(event)),
  };
  const drawing = { viewBox: `0 0 ${total} 1`, preserveAspectRatio: "none" };
  const picture = h(
    "div",
    { "aria-hidden": true },
    [0, 0.5, 1].map((y) => h("span.level", { vars: { y } }, percent(y))),
    rounds,
    h("svg.curves.cover", drawing, lines),
    h("span.cursor", { vars: { x: across(cursor) } }),
    faults,
    ends,
  );
  const figures = seats.map(({ name }, each) =>
    h("li.inline.tight", seal(each), h("span.unseen", name), percent(turn.chances[each])),
  );
  const words = h("p", h("b", `${deed}:`), " ", inWords(turn.played));
  const see = button(say("coach.review.see"), () => visit(cursor));
  return [
    h("div.plot", pointing, picture, h("input.cover", slider)),
    h("div.readout.inline", words, h("ul.cluster", figures), see),
  ];
}
