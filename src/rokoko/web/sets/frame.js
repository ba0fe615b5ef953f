// What the editor and the score pad share: their frame, their boxes, and the keys for undoing.

import { art } from "../art/art.js";
import { problem } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { s } from "./library.js";

/** @param {string} title @param {Props} props @param {...Child} children */
export function workbench(title, props, ...children) {
  document.title = `${title} · Rokokó`;
  return h("main.workbench", props, ...children);
}

/** @param {{href: string, label: string, symbol?: string}} exit @param {Child} title
 * @param {Child} tools @param {Child} [tabs] */
export function bar({ href, label, symbol = "back" }, title, tools, tabs) {
  const exit = h("a.tool", { href, title: label, "aria-label": label }, art(symbol));
  return h("div.pinned", h("header.bar-top.inline.tight", exit, title, tools), tabs);
}

/** It is drawn afresh when `key` changes, and warns unless what is typed is `kept`.
 * @param {string} key @param {boolean} kept @param {...Child} children */
export function workArea(key, kept, ...children) {
  const warning = !kept && problem(s("no_storage"));
  return h("div.workbench-body", { key }, warning, ...children);
}

/** @param {Child} title @param {...Child} children */
export const panel = (title, ...children) => h("section.panel", h("h3", title), ...children);

/** Ctrl+Z undoes, and with Shift or as Ctrl+Y redoes, in any keyboard layout.
 * @param {(again: boolean) => void} undo @param {AbortSignal} signal */
export function undoKeys(undo, signal) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if ((key !== "Z" && key !== "Y") || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    undo(key === "Y" || event.shiftKey);
  }
  addEventListener("keydown", onkeydown, { signal });
}

/** A mistake or a warning as "place: text". @param {SetFinding} finding */
export const placed = ({ place, text }) => (place ? `${place}: ${text}` : text);
