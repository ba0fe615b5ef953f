// The palace from the garden, on the evening of the ball.

import { figure } from "../draw/art.js";
import { cloud, moon, placed, stars } from "../draw/sky.js";
import { h, range } from "../page/dom.js";

const GROUND = 790;
const BAY = 44;

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill */
const block = (x, y, width, height, fill) => h("rect", { x, y, width, height, fill });

/** A lit window, with its bars. @param {number} x @param {number} y */
const casement = (x, y) => [
  h("circle", { cx: x + 11, cy: y + 20, r: 30, fill: "url(#halo)", opacity: 0.45 }),
  h("path", { d: `M${x} ${y + 42}v-31a11 11 0 0 1 22 0v31Z`, fill: "#ffdf8e", stroke: "#8f6020" }),
  h("path", { d: `M${x + 11} ${y}v42M${x} ${y + 13}h22M${x} ${y + 27}h22`, stroke: "#b9832f" }),
];

/** A wing centred on x. @param {number} x @param {number} bays @param {number} floors @param {string} stone */
function wing(x, bays, floors, stone) {
  const width = bays * BAY;
  const [left, top] = [x - width / 2, GROUND - floors * 62];
  const roof = `M${left - 4} ${top}l16-30h${width - 24}l16 30Z`;
  return [
    h("path", { d: roof, fill: "#2d3160", stroke: "#c29443", "stroke-width": 1.5 }),
    range(bays - 1).map((bay) =>
      h("ellipse", {
        cx: left + (bay + 1) * BAY,
        cy: top - 14,
        rx: 4,
        ry: 6,
        fill: "#ffd77a",
        stroke: "#c29443",
      }),
    ),
    block(left, top, width, floors * 62, stone),
    range(bays + 1).map((bay) => block(left + bay * BAY - 3, top, 6, floors * 62, "#f3dfba")),
    range(floors).map((floor) => [
      block(left - 6, top + floor * 62 - 2, width + 12, 5, "#f7e8c8"),
      range(bays).map((bay) => casement(left + bay * BAY + 11, top + floor * 62 + 12)),
    ]),
  ];
}

/** @param {number} x @param {number} y @param {number} r @param {string} color @param {number} index */
const burst = (x, y, r, color, index) =>
  h(
    "svg.bloom",
    {
      viewBox: "0 0 100 100",
      color,
      vars: { x: `${x}%`, y: `${y}%`, r: `${r}vmin`, index },
      "aria-hidden": true,
    },
    placed("fireworks", [0, 0, 100, 100]),
  );

const GROUNDS = h(
  "svg.grounds",
  { viewBox: "0 0 1600 900", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
  stars(170, 1600, 620),
  moon(1240, 330),
  cloud(1180, 372, 1.6, 0.25),
  cloud(190, 470, 2, 0.25),
  cloud(1330, 560, 2.2, 0.35),
  cloud(20, 610, 2.4, 0.4),
  range(33).map((i) =>
    h("circle", { cx: i * 50, cy: GROUND - 8 - ((i * 7) % 4) * 9, r: 46, fill: "#3a2c58" }),
  ),
  wing(800, 25, 2, "#b9957e"),
  placed("cupola", [640, 496, 320, 90]),
  wing(338, 4, 2, "#d2b08c"),
  wing(1262, 4, 2, "#d2b08c"),
  wing(800, 9, 3, "#e0c198"),
  block(0, GROUND, 1600, 110, "#173a36"),
  h("path", { d: `M730 ${GROUND}h140l190 110H540Z`, fill: "url(#gravel)" }),
  range(81).map(
    (i) =>
      (i < 37 || i > 43) &&
      h("ellipse", { cx: i * 20, cy: GROUND + 2, rx: 15, ry: 10, fill: "url(#leaf)" }),
  ),
  [-1, 1].map((side) => [
    range(3).map((i) =>
      placed("cypress", [800 + side * (190 + i * 100) - 18, 715 + i * 12, 36, 120 + i * 12]),
    ),
    placed("statue", [800 + side * 245 - 26, 775, 52, 104]),
  ]),
  placed("fountain", [715, 748, 170, 146]),
);

/** @param {string} id @param {Colour} colour @param {number} prestige */
const guest = (id, colour, prestige) => figure({ id, colour, prestige });

export const SCENE = h(
  "div.scene",
  null,
  GROUNDS,
  burst(13, 20, 30, "#ff8fb0", 0),
  burst(87, 17, 33, "#ffb070", 2),
  burst(25, 38, 16, "#8fbcff", 3),
  burst(76, 46, 14, "#c9a8ff", 1),
  h("div.couple.left", null, guest("e", "green", 3), guest("b", "red", 4)),
  h("div.couple.right", null, guest("d", "yellow", 4), guest("f", "blue", 4)),
);
