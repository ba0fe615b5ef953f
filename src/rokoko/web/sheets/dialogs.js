import { art } from "../art/art.js";
import { h, render } from "../page/dom.js";
import { t } from "../page/words.js";

/**
 * Opens a modal sheet. It is drawn again on `redraw`, and when the language changes.
 * @param {string} kind its class
 * @param {(dialog: {redraw(): void, close(): void}) => {title: string, body: Child}} draw
 */
export function openDialog(kind, draw) {
  const element = document.createElement("dialog");
  element.className = `sheet ${kind}`;
  const dialog = { redraw, close: () => element.close() };
  function redraw() {
    const { title, body } = draw(dialog);
    element.setAttribute("aria-label", title);
    const close = { "aria-label": t("close"), onclick: dialog.close };
    render(
      element,
      h(
        "header",
        null,
        art("crest", "crest"),
        h("h2", null, title),
        h("button.tool", close, art("close")),
      ),
      h("div.sheet-body", { tabindex: 0, role: "group", "aria-label": title }, body),
    );
  }
  const opened = new AbortController();
  addEventListener("language", redraw, opened);
  addEventListener("hashchange", dialog.close, opened);
  element.addEventListener("mousedown", (event) => event.target === element && element.close());
  element.addEventListener("close", () => {
    opened.abort();
    element.remove();
  });
  redraw();
  document.body.append(element);
  element.showModal();
  return dialog;
}
