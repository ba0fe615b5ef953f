// Any element with a `tip` explains itself on hover, keyboard focus or a long press.

import { byId, h, render, shown } from "./dom.js";

const HOVER_MS = 450;
const PRESS_MS = 450;
const GAP = 8;

/** @typedef {Element & {tip: () => Tip}} Explained */
/** @type {Explained | null} */
let subject = null;
let timer = 0;
let longPress = false;
/** The pieces that the tip points at, and their sections, in which the others fade. @type {Element[]} */
let ringed = [];

/** @param {EventTarget | null} target @returns {Explained | null} */
function explained(target) {
  let element = target instanceof Element ? target : null;
  while (element && !Reflect.get(element, "tip")) element = element.parentElement;
  return /** @type {Explained | null} */ (element);
}

export function hideTip() {
  clearTimeout(timer);
  subject?.removeAttribute("aria-describedby");
  subject = null;
  for (const piece of ringed) piece.removeAttribute("data-related");
  ringed = [];
  byId("tip").hidden = true;
}

/** Puts the tip above its subject, or else below. It may go beside an area that must stay `clear`.
 * @param {HTMLElement} tip @param {Element} element @param {string} [clear] */
function place(tip, element, clear) {
  const at = element.getBoundingClientRect();
  const kept = clear ? shown(clear).map((it) => it.getBoundingClientRect()) : [];
  const [first = at, last = first] = kept;
  const { offsetWidth: width, offsetHeight: height } = tip;
  const [right, bottom] = [innerWidth - width - GAP, innerHeight - height];
  let x = Math.min(at.x + (at.width - width) / 2, right);
  let y = first.top - height - GAP;
  if (y < 0 && clear && first.right <= right) [x, y] = [first.right + GAP / 2, first.top];
  // A finger's next touch may be on the hand, below: it is better to overlap the top a little.
  else if (y < 0 && clear && y > -3 * GAP - height / 4) y = 0;
  else if (y < 0) y = Math.min(last.bottom + GAP, bottom);
  tip.style.translate = `${Math.round(Math.max(GAP, x))}px ${Math.round(y)}px`;
}

/** @param {EventTarget | null} target */
export function showTip(target) {
  hideTip();
  subject = explained(target);
  if (!subject?.isConnected) return;
  const { title, lines = [], why, picture, related = [], clear } = subject.tip();
  const tip = byId("tip");
  const words = [
    h("b", title),
    lines.map((line) => line && h("div", line)),
    why && h("div.why", why),
  ];
  render(
    tip,
    picture && h("div.large", { "aria-hidden": true }, picture),
    h("div.explanation", words),
  );
  tip.hidden = false;
  subject.setAttribute("aria-describedby", "tip");
  place(tip, subject, clear);
  ringed = related.flatMap((name) => {
    const piece = document.querySelector(`[data-piece="${CSS.escape(name)}"]`);
    return [piece?.closest("button") ?? [], piece?.closest("section") ?? []].flat();
  });
  for (const piece of ringed) piece.setAttribute("data-related", "");
}

/** After the page was redrawn, so that a tip never tells of what is gone. */
export function refreshTip() {
  if (subject) showTip(subject.isConnected ? subject : null);
}

export function watchForTips() {
  /** @type {Explained | null} */
  let hovered = null;
  // A move, not `pointerover`: a piece that appears under a resting pointer stays quiet.
  addEventListener("pointermove", (event) => {
    const target = explained(event.target);
    if (event.pointerType !== "mouse" || target === hovered) return;
    hovered = target;
    const delay = subject ? HOVER_MS / 4 : HOVER_MS;
    hideTip();
    if (target) timer = setTimeout(() => showTip(target), delay);
  });
  addEventListener("pointerdown", (event) => {
    hideTip();
    longPress = false;
    if (event.pointerType === "mouse" || !explained(event.target)) return;
    timer = setTimeout(() => {
      longPress = true;
      showTip(event.target);
    }, PRESS_MS);
  });
  addEventListener("pointerup", () => clearTimeout(timer));
  addEventListener("pointercancel", () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => longPress && event.preventDefault());
  // The finger that asked for an explanation must not also make the move.
  addEventListener("click", (event) => longPress && event.stopPropagation(), true);
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) showTip(target);
  });
  // Lifting the finger moves the focus, and is when the explanation can at last be read.
  addEventListener("focusout", () => longPress || hideTip());
  addEventListener("keydown", ({ key }) => {
    longPress = false;
    if (key === "Escape") hideTip();
  });
  addEventListener(
    "scroll",
    () => (subject?.matches(":focus-visible") ? refreshTip() : hideTip()),
    true,
  );
}
