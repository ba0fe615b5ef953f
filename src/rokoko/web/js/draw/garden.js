// The statues and the two rows of fountains.

import { h, range } from "../page/dom.js";
import { t } from "../page/words.js";
import { art } from "./art.js";
import { placed, scatter } from "./sky.js";
import { decoration } from "./spaces.js";

const HEDGE = "M268 18C268 44 246 52 244 90S236 140 222 160";
const GRAVEL = `M268 0V18C268 44 246 52 244 90S236 140 222 160H418C404 140 398 128 396 90S372 44 372 18V0Z`;

const PARTERRE = [
  h(
    "g",
    { fill: "none", "stroke-linecap": "round" },
    h("path", { d: HEDGE, stroke: "#0c2224", "stroke-width": 8, transform: "translate(0 3)" }),
    h("path", { d: HEDGE, stroke: "#2f6048", "stroke-width": 7 }),
    h("path", { d: HEDGE, stroke: "#4d8458", "stroke-width": 5, "stroke-dasharray": "0 4.3" }),
  ),
  h("circle", { cx: 276, cy: 22, r: 26, fill: "url(#halo)", opacity: 0.7 }),
  placed("urn", [265, 2, 22, 32]),
];

const next = scatter(5);
const LAWN = h(
  "svg.lawn",
  { viewBox: "0 0 640 160", preserveAspectRatio: "none", "aria-hidden": true },
  h(
    "g.walk",
    null,
    h("path", { d: GRAVEL, fill: "url(#gravel)" }),
    ["M278 0v12q42 14 84 0V0Z", "M285 0v7q35 11 70 0V0Z", "M292 0v2q28 9 56 0V0Z"].map((d) =>
      h("path", { d, fill: "#f6e6c4", stroke: "#a88b6a" }),
    ),
    PARTERRE,
    h("g", { transform: "matrix(-1 0 0 1 640 0)" }, PARTERRE),
  ),
  range(46).map(
    (i) =>
      (i < 19 || i > 26) && [
        h("ellipse", {
          cx: i * 14.2,
          cy: 6 + next() * 2,
          rx: 11,
          ry: 7 + next() * 3,
          fill: "url(#leaf)",
        }),
        h("circle", { cx: i * 14.2 - next() * 6, cy: 2 + next() * 8, r: 1.4, fill: "#f6a9b4" }),
      ],
  ),
);

/** @param {string} kind */
const caption = (kind) => h("p", null, h("b", null, t(`row_${kind}`)), " ", t(`row_${kind}_rule`));

/** @param {Table} table @param {string} kind @param {Decoration[]} row */
function fountains(table, kind, row) {
  const basins = row.map((space, index) =>
    decoration(table, ".basin", `${kind}.${index + 1}`, space, art("fountain", "jet")),
  );
  return row.length > 0 && h("div.basins", null, caption(kind), h("div.canal", null, basins));
}

/** @param {Table} table */
export function garden(table) {
  const { statues, upper_fountain: upper, lower_fountain: lower } = table.box.board;
  const basins = Math.max(upper.length, lower.length);
  const plinths = statues.map((space, index) =>
    decoration(table, ".plinth", `statue.${index + 1}`, space, art("statue", "stone")),
  );
  return h(
    "div.garden",
    {
      role: "group",
      "aria-label": t("garden"),
      class: statues.length > 4 || basins > 3 ? "terraced" : basins > 2 && "full",
    },
    LAWN,
    art("cypress", "tree"),
    art("cypress", "tree flip"),
    h("div.statues", null, h("div", null, plinths), statues.length > 0 && caption("statue")),
    art("fountain", "centre"),
    h("div.fountains", null, fountains(table, "upper", upper), fountains(table, "lower", lower)),
  );
}
