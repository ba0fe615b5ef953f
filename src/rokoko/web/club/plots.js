// The plots of a player's page. Each has its figures as text too, and none relies on colour.

import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { t } from "../page/words.js";
import { day, decimal, section } from "./frame.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 132, 34, 10, 22];
const MOST_DOTS = 30;

/** One step for each game, however long after the last it came.
 * @param {string} title @param {Moment[]} moments @param {number} step between the lines of the grid
 * @param {string} unit @param {string} note */
export function overTime(title, moments, step, unit, note) {
  const values = moments.map((moment) => moment.value);
  const [first, last] = [moments[0], moments.at(-1)];
  if (!first || !last) return section(title, h("p.caption", note));
  const low = step * Math.floor((Math.min(...values) - (unit ? 0 : 1)) / step);
  const high = Math.max(low + step, step * Math.ceil(Math.max(...values) / step));
  const across = WIDTH - LEFT - 12;
  /** @param {number} index */
  const x = (index) => LEFT + 6 + across * (values.length > 1 ? index / (values.length - 1) : 0.5);
  /** @param {number} value */
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const label = c("plot_label", { title, from: first.value, to: last.value });
  return section(
    title,
    h(
      "svg.trend",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      [low, (low + high) / 2, high].map((value) => [
        h("path.grid", { d: `M${LEFT} ${y(value)}H${WIDTH}` }),
        h("text", { x: LEFT - 4, y: y(value) + 4, "text-anchor": "end" }, `${value}${unit}`),
      ]),
      h("polygon", { points: `${x(0)},${y(low)} ${points} ${x(values.length - 1)},${y(low)}` }),
      h("polyline", { points }),
      values.map(
        (value, index) =>
          (values.length <= MOST_DOTS || index === values.length - 1) &&
          h("circle", { cx: x(index), cy: y(value), r: 3 }),
      ),
      h("text", { x: LEFT, y: HEIGHT - 4 }, day(first.at)),
      h("text", { x: WIDTH, y: HEIGHT - 4, "text-anchor": "end" }, day(last.at)),
    ),
    h("p.caption", note),
  );
}

/** @param {string} kind @param {number} share from 0 to 1 @param {Child} figure */
const bar = (kind, share, figure) =>
  h(`span.gauge.inline.${kind}`, { vars: { share } }, h("i"), h("small", figure));

/** @param {PartMean[]} all */
export function byPart(all) {
  const parts = all.filter(({ part, own, winners }) => part !== "total" && own + winners > 0);
  const most = Math.max(...parts.flatMap(({ own, winners }) => [own, winners]));
  const rows = parts
    .toSorted((a, b) => b.winners - a.winners)
    .map(({ part, own, winners }) => [
      h("dt", t(`part_${part}`)),
      h(
        "dd",
        bar("own", own / most, decimal(own)),
        bar("theirs", winners / most, decimal(winners)),
      ),
    ]);
  return section(
    c("by_part"),
    h("p.key.inline", h("i.own"), c("you"), h("i.theirs"), c("winners")),
    h("dl.gauges", rows),
  );
}

/** @param {BySize[]} sizes */
export function bySize(sizes) {
  const blocks = sizes.map(({ players, places }) => {
    const games = places.reduce((sum, count) => sum + count);
    const rows = places.map((count, place) => [
      h("dt", c(`place_${place + 1}`)),
      h("dd", bar(place ? "theirs" : "own", count / games, count)),
    ]);
    return [
      h("h3", c("of_players", { n: players }), " · ", c("games", { n: games })),
      h("dl.gauges.places-taken", rows),
    ];
  });
  return section(c("by_size"), blocks);
}
