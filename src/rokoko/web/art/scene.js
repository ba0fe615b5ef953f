// The palace from the garden, on the evening of the ball.

import { h } from "../page/dom.js";
import { art, figure } from "./art.js";

/** @param {number} x @param {number} y @param {number} size @param {string} color @param {number} index */
const burst = (x, y, size, color, index) =>
  art(
    "fireworks",
    "bloom",
    { color },
    { vars: { x: `${x}%`, y: `${y}%`, r: `${size}vmin`, index } },
  );

/** @param {string} id @param {Colour} colour @param {number} prestige */
const guest = (id, colour, prestige) => figure({ id, colour, prestige });

export const scene = () =>
  h(
    "div.scene",
    art("grounds", "cover"),
    burst(13, 20, 30, "#ff8fb0", 0),
    burst(85, 22, 32, "#ffb070", 2),
    burst(25, 38, 16, "#8fbcff", 3),
    burst(76, 46, 14, "#c9a8ff", 1),
    h("div.couple.left", guest("b", "green", 3), guest("d", "red", 4)),
    h("div.couple.right", guest("e", "yellow", 4), guest("i", "blue", 4)),
  );
