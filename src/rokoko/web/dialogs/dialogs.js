import { art } from "../art/art.js";
import { h, render } from "../page/dom.js";
import { DOUBLE_TAP_MS } from "../page/taps.js";
import { t } from "../page/words.js";

/** @typedef {{redraw(): void, close(): void, element: HTMLDialogElement}} Dialog */

/** The latest dialog of each kind. @type {Map<string, Dialog>} */
const dialogs = new Map();

/**
 * Opens a modal dialog, unless one of its kind is open. It is drawn again on `redraw`, and when
 * the language or the server's address changes.
 * @param {string} kind its class
 * @param {(dialog: Dialog) => {title: string, body: Child}} draw
 */
export function openDialog(kind, draw) {
  const known = dialogs.get(kind);
  if (known?.element.open) return known;
  const element = document.createElement("dialog");
  element.className = `dialog ${kind}`;
  const dialog = { redraw, close: () => element.close(), element };
  dialogs.set(kind, dialog);
  function redraw() {
    const { title, body } = draw(dialog);
    element.setAttribute("aria-label", title);
    const close = { "aria-label": t("close"), onclick: dialog.close };
    render(
      element,
      h("header", art("crest", "crest"), h("h2", title), h("button.tool", close, art("close"))),
      h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, body),
    );
  }
  const opened = new AbortController();
  addEventListener("language", redraw, opened);
  addEventListener("hosting", redraw, opened);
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
