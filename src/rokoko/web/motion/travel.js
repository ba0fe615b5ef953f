// Pieces fly from where they were to where they are. The table itself is already redrawn and
// takes input at once: what flies is a copy, on a layer above it.

import { byId, shown } from "../page/dom.js";
import { find, stillness } from "./pointing.js";

const FLIGHT_MS = 400;
const RISE_MS = 1400;
const EASE = "cubic-bezier(.3, .1, .2, 1)";
/** Past this many events at once, as after a skip, flights would only confuse. */
const CROWD = 16;

export const clearFlights = () => byId("flights").replaceChildren();

/** Adds an element to the upper layer for as long as its animation lasts.
 * @param {HTMLElement} element @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing */
export function flash(element, frames, timing) {
  byId("flights").append(element);
  const remove = () => element.remove();
  element.animate(frames, { fill: "both", ...timing }).finished.then(remove, remove);
}

/** @param {Element} element */
function copyOf(element) {
  const copy = /** @type {HTMLElement} */ (
    (element.querySelector(".card-face") ?? element).cloneNode(true)
  );
  const holder = document.createElement("div");
  holder.className = "flight";
  holder.append(copy);
  return holder;
}

/** @param {HTMLElement} holder @param {DOMRect} size the copy's own
 * @param {DOMRect} from @param {DOMRect} to @param {number} duration @param {boolean} vanish */
function fly(holder, size, from, to, duration, vanish) {
  /** @param {DOMRect} at @param {number} scale */
  const pose = (at, scale) =>
    `translate(${at.x + (at.width - size.width) / 2}px, ${at.y + (at.height - size.height) / 2}px) scale(${scale})`;
  /** @param {DOMRect} at */
  const fit = (at) => Math.min(at.height / size.height, at.width / size.width, 1.6);
  Object.assign(holder.style, { width: `${size.width}px`, height: `${size.height}px` });
  const frames = [
    { transform: pose(from, fit(from)) },
    { opacity: 1, offset: 0.8 },
    { transform: pose(to, vanish ? 0.4 : fit(to)), opacity: vanish ? 0 : 1 },
  ];
  flash(holder, frames, { duration, easing: EASE });
}

/** The pieces that these events move, each with the seat it goes to or comes from.
 * @param {GameEvent[]} events */
function movers(events) {
  /** @type {Map<string, GameEvent>} */
  const moved = new Map();
  for (const event of events) {
    if (event.tile) moved.set(`tile:${event.tile}`, event);
    if (event.dress) moved.set(`dress:${event.dress}`, event);
    if (["hire", "depute", "dismiss"].includes(event.type)) moved.set(`card:${event.card}`, event);
    if (event.type !== "round") continue;
    for (const dress of shown(".shop [data-piece]"))
      moved.set(dress.dataset.piece ?? "", { ...event, seat: null });
  }
  return moved;
}

/** Where a seat's things go: its panel or its line, or else its portrait in the dock.
 * @param {number | null} seat */
const homeOf = (seat) =>
  seat === null ? undefined : (find(`seat:${seat}`) ?? shown(".acting .portrait")[0]);

/** Redraws, and lets what the events moved travel. @param {GameEvent[]} events @param {() => void} redraw */
export function travel(events, redraw) {
  const moved = events.length > CROWD ? [] : [...movers(events)];
  const before = moved.map(([anchor]) => {
    const element = find(anchor);
    return element && { rect: element.getBoundingClientRect(), copy: copyOf(element) };
  });
  redraw();
  const after = moved.map(([anchor, event]) => {
    const element = find(anchor);
    return {
      element,
      rect: element?.getBoundingClientRect(),
      home: homeOf(event.seat)?.getBoundingClientRect(),
    };
  });
  for (const [index, [, event]] of moved.entries()) {
    const [old, { element, rect, home }] = [before[index], after[index]];
    const from = old?.rect ?? home;
    const duration = event.type === "rise" ? RISE_MS : FLIGHT_MS;
    if (rect && from && Math.hypot(rect.x - from.x, rect.y - from.y) < 4) continue;
    if (stillness.matches) element?.animate({ opacity: [0, 1] }, FLIGHT_MS);
    else if (element && rect && from) {
      fly(copyOf(element), rect, from, rect, duration, false);
      element.animate({ opacity: [0, 0] }, duration);
    } else if (old && home) fly(old.copy, old.rect, old.rect, home, duration, true);
  }
}
