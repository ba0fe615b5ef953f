// The evening sky, the same on every visit.

import { h, range } from "../page/dom.js";

const CLOUD = "M0 0q8-9 20-6 6-12 22-8 12-9 24 2 16-3 22 7 14 0 22 5Z";

/** Numbers in [0, 1) that look scattered and never change. @param {number} seed */
export function scatter(seed) {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/** @param {number} count @param {number} width @param {number} height */
export function stars(count, width, height) {
  const next = scatter(11);
  return range(count).map(() =>
    h("circle", {
      cx: next() * width,
      cy: next() * next() * height,
      r: 0.4 + next() * 0.8,
      fill: "#fff",
      opacity: 0.3 + next() * 0.6,
    }),
  );
}

/** @param {number} x @param {number} y @param {number} scale @param {number} opacity */
export const cloud = (x, y, scale, opacity) =>
  h("path", {
    transform: `translate(${x} ${y})scale(${scale})`,
    opacity,
    fill: "#f7b6a6",
    d: CLOUD,
  });

/** @param {number} x @param {number} y */
export const moon = (x, y) => [
  h("circle", { cx: x, cy: y, r: 46, fill: "url(#halo)", opacity: 0.25 }),
  h("path", { d: `M${x} ${y - 16}a16 16 0 1 0 15 21 13 13 0 0 1-15-21Z`, fill: "#fff2cf" }),
];

/** A symbol inside a larger drawing.
 * @param {string} symbol @param {number[]} box x, y, width, height @param {Props} [props] */
export const placed = (symbol, [x, y, width, height], props) =>
  h("use", { href: `#${symbol}`, x, y, width, height, ...props });

/** @param {number} x @param {number} y @param {number} r @param {string} color */
const burst = (x, y, r, color) => placed("fireworks", [x - r, y - r, 2 * r, 2 * r], { color });

export const SKY = h(
  "svg.sky",
  { viewBox: "0 0 640 900", preserveAspectRatio: "xMidYMin slice", "aria-hidden": true },
  stars(90, 640, 330),
  moon(600, 312),
  cloud(560, 342, 0.9, 0.3),
  cloud(-30, 312, 1.1, 0.25),
  cloud(590, 400, 1, 0.35),
  cloud(-60, 380, 1.1, 0.4),
  cloud(-70, 470, 1.2, 0.5),
  cloud(575, 490, 1.2, 0.5),
  burst(50, 52, 44, "#ff8fb0"),
  burst(592, 50, 46, "#ffb070"),
);
