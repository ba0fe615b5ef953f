// Playing by keyboard: Tab visits what can be done, the arrows roam the whole table.

import { openRules } from "../dialogs/rules.js";
import { shown } from "../page/dom.js";
import { DOUBLE_TAP_MS } from "../page/taps.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let byKeyboard = false;
// Typing a name on a phone is not playing by keyboard: the focus would open a tip over the prompt.
const onScreen = (/** @type {Event} */ { target }) =>
  target instanceof Element &&
  target.matches("input, textarea") &&
  matchMedia("(pointer: coarse)").matches;
addEventListener("keydown", (event) => (byKeyboard = !onScreen(event)), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest piece in that direction, straight ahead before aslant.
 * @param {Element} from @param {[number, number]} direction */
function neighbour(from, [right, down]) {
  const [x, y] = centre(from);
  const ahead = shown(".game .piece, .table > button, .dock button:enabled").flatMap((element) => {
    const [toX, toY] = centre(element);
    const along = (toX - x) * right + (toY - y) * down;
    const across = Math.abs((toX - x) * down + (toY - y) * right);
    return along > 12 ? { element, distance: along + 3 * across } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

/** @param {Pick<Controls, "undo" | "cancel">} input @param {AbortSignal} signal */
export function watchKeys(input, signal) {
  let enteredAt = -Infinity;
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const { key, target, timeStamp } = event;
    if (!(target instanceof Element) || target.closest("input, textarea, select")) return;
    const presses = key === "Enter" || key === " ";
    // The focus goes on to the next choice, even the next player's curtain: a held key must not.
    if (presses && event.repeat && target.matches("button, a")) event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    if (presses) {
      // The focus has come to the end of the wait, and a key that was struck twice must not skip it.
      if (!target.matches('[data-move="go on"]')) enteredAt = timeStamp;
      else if (timeStamp < enteredAt + DOUBLE_TAP_MS) event.preventDefault();
    }
    const command = event.ctrlKey || event.metaKey;
    // Where the layout has no Latin letters, the shortcut is on the key where Z would be.
    const z = /^[ -~]$/.test(key) ? key.toLowerCase() === "z" : event.code === "KeyZ";
    if (event.altKey || (command && (!z || event.shiftKey))) return;
    if (command) input.undo();
    else if (key in ARROWS && !target.matches(".lines")) neighbour(target, ARROWS[key])?.focus();
    else if (key === "Escape") input.cancel();
    else if (key === "?") openRules();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", pressed, { signal });
}

/** Brings the targets of a verb into view, and the keyboard to the first. @param {string} verb */
export function focusTargets(verb) {
  const targets = shown(`.table [data-move^="${verb} "]`);
  targets.at(-1)?.scrollIntoView({ block: "nearest" });
  targets[0]?.scrollIntoView({ block: "nearest" });
  if (byKeyboard) targets[0]?.focus();
}

/** After a redraw: takes a keyboard player to the next thing to do, unless they are reading.
 * @param {boolean} moved whether a new step has begun */
export function keepFocus(moved) {
  const active = document.activeElement;
  if (!byKeyboard || active?.closest("dialog, input, textarea")) return;
  const lost = !active || active.matches("body, .prompt, :disabled");
  if (!lost && !(moved && active.matches(".piece"))) return;
  const places = [
    "[data-first]",
    ".confirm:enabled",
    ".action.open[aria-pressed]",
    ".table .can",
    ".dock [data-move]",
    ".prompt",
  ];
  places.flatMap((selector) => shown(selector))[0]?.focus();
}
