// Any element with a `tip` explains itself on hover, keyboard focus or a long press.

import { byId, h, render } from "./dom.js";

const HOVER_MS = 450;
const PRESS_MS = 450;
const GAP = 10;

/** @typedef {Element & {tip: () => Tip}} Explained */
/** @type {Explained | null} */
let subject = null;
let timer = 0;
let longPress = false;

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
  byId("tip").hidden = true;
}

/** @param {EventTarget | null} target */
export function showTip(target) {
  hideTip();
  subject = explained(target);
  if (!subject?.isConnected) return;
  const { title, lines = [], why } = subject.tip();
  const tip = byId("tip");
  render(
    tip,
    h("b", null, title),
    lines.map((line) => line && h("div", null, line)),
    why && h("div.why", null, why),
  );
  tip.hidden = false;
  subject.setAttribute("aria-describedby", "tip");
  const at = subject.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const x = Math.min(at.x + (at.width - width) / 2, innerWidth - width - GAP);
  const above = at.top - height - GAP;
  const y = above > 0 ? above : Math.min(at.bottom + GAP, innerHeight - height);
  tip.style.translate = `${Math.round(Math.max(GAP, x))}px ${Math.round(y)}px`;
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
