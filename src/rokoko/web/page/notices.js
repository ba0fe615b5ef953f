// Short-lived messages: notices on the screen, and announcements for screen readers.

import { byId, h, render } from "./dom.js";
import { canKeepSeats } from "./storage.js";
import { Refusal } from "./transport.js";
import { t } from "./words.js";

let timer = 0;

/** @param {string} text */
export function notify(text) {
  render(byId("notice"), h("p.problem", { key: performance.now() }, text));
  clearTimeout(timer);
  timer = setTimeout(() => render(byId("notice")), 4000 + 50 * text.length);
}

/** What to tell the person about a failure. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("unreachable");
}

/** @param {unknown} error */
export const report = (error) => notify(explain(error));

/** @param {string} text */
export function announce(text) {
  const spoken = byId("spoken");
  spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (spoken.childElementCount > 20) spoken.firstElementChild?.remove();
}

/** A warning, shown before a seat is taken, if this browser could not keep its token. */
export const storageNote = () => !canKeepSeats() && h("p.caution", t("no_storage"));
