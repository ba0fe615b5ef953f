// The buttons, fields and tables that pages and dialogs are made of. style/ has their looks.

import { art } from "../art/art.js";
import { field, h } from "../page/dom.js";

/** @param {Child} label @param {() => unknown} onclick @param {string} [kind] its classes */
export const button = (label, onclick, kind = "button") =>
  h(`button.${kind}`, { type: "button", onclick }, label);

/** @param {Child} label @param {() => unknown} onclick */
export const primary = (label, onclick) => button(label, onclick, "button.primary");

/** A button that looks like a link. @param {Child} label @param {() => unknown} onclick */
export const link = (label, onclick) => button(label, onclick, "link");

/** @param {...Child} children */
export const buttons = (...children) => h("div.buttons", ...children);

/** A name over its notes. With an `href`, it is a link.
 * @param {Props} props @param {string} name @param {...Child} notes */
export function twoLineButton(props, name, ...notes) {
  const lines = notes.map((note) => note && h("small", note));
  return h(`${props.href ? "a" : "button"}.button.two-line`, props, h("b", name), lines);
}

/** A button with only a picture. @param {string} symbol @param {string} label
 * @param {(click: MouseEvent) => unknown} onclick @param {Props} [props] */
export function tool(symbol, label, onclick, props) {
  const all = { type: "button", title: label, "aria-label": label, onclick, ...props };
  return h("button.tool", all, art(symbol));
}

/** @param {Child} label @param {string} accept @param {(file: File) => unknown} take */
export function fileButton(label, accept, take) {
  /** @param {Event} event */
  function onchange(event) {
    const [file] = field(event).files ?? [];
    // So that the same file can be chosen again.
    field(event).value = "";
    if (file) take(file);
  }
  return h("label.button", label, h("input.unseen", { type: "file", accept, onchange }));
}

/** Buttons of which one is pressed. @param {string} label
 * @param {string[][]} choices each a value and its name
 * @param {string} chosen @param {(value: string) => void} choose */
export function segments(label, choices, chosen, choose) {
  const each = choices.map(([value, name]) =>
    h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, name),
  );
  return h("div.switch", { role: "group", "aria-label": label }, each);
}

/** A handler that is given the field's text.
 * @param {(value: string) => unknown} take @returns {(event: Event) => void} */
export const withValue = (take) => (event) => void take(field(event).value);

/** @param {() => void} close @returns {(event: KeyboardEvent) => void} */
export const onEscape = (close) => (event) => (event.key === "Escape" ? close() : undefined);

/** @param {Child} label @param {boolean} checked @param {Props} [props]
 * @param {(checked: boolean, box: HTMLInputElement) => unknown} change */
export function checkbox(label, checked, change, props) {
  const onchange = (/** @type {Event} */ event) => change(field(event).checked, field(event));
  return h("label.check", h("input", { type: "checkbox", checked, onchange, ...props }), label);
}

/** @param {string} name of its group @param {Child} label @param {boolean} checked
 * @param {() => unknown} choose */
export const radio = (name, label, checked, choose) =>
  checkbox(label, checked, choose, { type: "radio", name });

/** @template {string} K @param {{[key in K]: string | number}} values changed in place @param {K} key
 * @param {Props} [props] */
export function input(values, key, props) {
  const oninput = withValue((typed) => (values[key] = typed));
  return h("input", { type: "text", required: true, value: values[key], oninput, ...props });
}

/** @param {string | null} label none inside a `labelled` @param {string | number} value
 * @param {(value: string) => unknown} choose @param {...Child} options */
export const select = (label, value, choose, ...options) =>
  h("select", { "aria-label": label, value: `${value}`, onchange: withValue(choose) }, options);

/** @param {string | number} value @param {Child} label */
export const option = (value, label) => h("option", { value }, label);

/** @param {string} label @param {Child} control */
export const labelled = (label, control) =>
  h("label.stack.tight", h("span.subhead", label), control);

/** What went wrong. It takes no room while there is nothing to tell. @param {string} text */
export const problem = (text) => h("p.problem", { role: "alert" }, text);

/** A form with its problem and its button at the foot. @param {import("../page/views.js").Task} task runs `send`
 * @param {{action: string, send(): Promise<unknown>}} form
 * @param {...Child} fields */
export function form(task, { action, send }, ...fields) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    task.run(send);
  }
  const submit = h("button.button.primary", { type: "submit" }, action);
  const foot = h("div.submit", problem(task.problem), submit);
  return h("form", { onsubmit }, fields, foot);
}

/** @param {string} kind its classes @param {Child[]} heads @param {Child} rows @param {Child} [foot] */
export function table(kind, heads, rows, foot) {
  const columns = heads.map((head) => h("th", { scope: "col" }, head));
  const parts = [h("thead", h("tr", columns)), h("tbody", rows), foot && h("tfoot", foot)];
  return h(`table.${kind}`, parts);
}
