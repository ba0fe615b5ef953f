// Modal dialogs, and their frame.

import { art } from "../art/art.js";
import { h, render } from "../page/dom.js";
import { DOUBLE_TAP_MS } from "../page/taps.js";
import { keepDrawn } from "../page/views.js";
import { t } from "../page/words.js";
import { tool } from "./controls.js";

/** @typedef {{redraw(): void, close(): void, element: HTMLDialogElement, closed: AbortSignal}} Dialog */

/** The latest dialog of each kind. @type {Map<string, Dialog>} */
const dialogs = new Map();

/**
 * Opens a modal dialog, unless one of its kind is open. It is a view: see page/views.js.
 * @param {string} kind its class
 * @param {(dialog: Dialog) => {title: string, body: Child}} draw
 */
export function openDialog(kind, draw) {
  const known = dialogs.get(kind);
  if (known?.element.open) return known;
  const element = document.createElement("dialog");
  element.className = `dialog ${kind}`;
  const opened = new AbortController();
  const dialog = { redraw, close: () => element.close(), element, closed: opened.signal };
  dialogs.set(kind, dialog);
  function redraw() {
    const { title, body } = draw(dialog);
    element.setAttribute("aria-label", title);
    render(
      element,
      h("header", art("crest", "crest"), h("h2", title), tool("close", t("close"), dialog.close)),
      h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, body),
    );
  }
  addEventListener("language", redraw, opened);
  keepDrawn(element, redraw, opened.signal);
  addEventListener("hashchange", dialog.close, opened);
  const openedAt = performance.now();
  element.addEventListener("mousedown", ({ target, timeStamp }) => {
    const stray = timeStamp - openedAt < DOUBLE_TAP_MS || element.querySelector("form");
    if (target === element && !stray) element.close();
  });
  element.addEventListener("close", () => {
    opened.abort();
    element.remove();
  });
  redraw();
  document.body.append(element);
  element.showModal();
  return dialog;
}
