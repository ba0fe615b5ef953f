// The controls that edit one printed value each, in the editor and on the score pad.

import { art } from "../art/art.js";
import { withValue } from "../dialogs/controls.js";
import { field, h } from "../page/dom.js";
import { say, t } from "../page/words.js";

/** The workbook's heading for a value. @param {string} key @param {Record<string, string | number>} [args] */
export const heading = (key, args) => say(`set.column.${key}`, args);

/** @param {Editable} data @param {Path} path @param {string} label */
const common = (data, path, label) => ({
  "aria-label": label,
  "aria-invalid": data.isWrong?.(path) || null,
  "data-field": path.join("."),
});

/** A whole number beside its picture. Typing replaces it, and the arrow keys count.
 * @param {Editable} data @param {Path} path @param {string} label @param {Child} picture
 * @param {number} [usual] what it is where the set leaves it out */
export function amount(data, path, label, picture, usual = 0) {
  const value = data.get(path) ?? usual;
  const input = h("input", {
    ...common(data, path, label),
    ...(typeof value === "string" && { "aria-invalid": true }),
    type: "text",
    inputmode: "numeric",
    maxlength: 12,
    enterkeyhint: "next",
    autocomplete: "off",
    placeholder: "0",
    value: `${value || ""}`,
    onfocus: (/** @type {Event} */ event) => field(event).select(),
    oninput(/** @type {Event} */ event) {
      // Anything else, such as 1.5, is kept as typed, and Python says what is wrong with it.
      const typed = field(event).value;
      const digits = typed.normalize("NFKC").trim();
      data.set(path, /^\d{0,3}$/.test(digits) ? Number(digits) : typed, true);
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      data.set(path, Math.min(Math.max((Number.parseInt(value, 10) || 0) + step, 0), 999), true);
    },
  });
  return h("label.amount", { title: label }, h("span", { "aria-hidden": true }, picture), input);
}

/** @param {Editable} data @param {Path} path @param {string} [label] */
export const livres = (data, path, label = heading("livres")) =>
  amount(data, path, label, art("livre"));

/** @param {Editable} data @param {Path} path @param {string} [label] */
export const prestige = (data, path, label = heading("prestige")) =>
  amount(data, path, label, art("prestige"));

/** A field under a caption, which its label repeats. @param {string} caption @param {Child} input */
export const captioned = (caption, input) =>
  h("span.captioned", h("small", { "aria-hidden": true }, caption), input);

/** What first and second place score. @param {Editable} data @param {Path} path @param {string} key */
export const majority = (data, path, key) =>
  [0, 1].map((place) => [
    h("span", t(`ordinal_${place + 1}`)),
    prestige(data, [...path, key, place], heading(key, { number: place + 1 })),
  ]);

/** A picture that lights up when pressed. @param {string} label @param {boolean} on
 * @param {() => void} onclick @param {Child} picture @param {Props} [props] */
export const toggle = (label, on, onclick, picture, props) =>
  h(
    "button.toggle.inline",
    { type: "button", title: label, "aria-label": label, "aria-pressed": on, onclick, ...props },
    picture,
  );

/** @param {Editable} data @param {Path} path @param {string} label @param {Child} picture */
export function flag(data, path, label, picture) {
  const on = !!data.get(path);
  return toggle(label, on, () => data.set(path, !on), picture, { "data-field": path.join(".") });
}

/** One of the schema's words. @param {Editable} data @param {Path} path @param {string} label
 * @param {string[]} words @param {string} [none] what to call the choice of no word
 * @param {(word: string) => void} [choose] */
export function choice(data, path, label, words, none, choose) {
  const onchange = withValue(choose ?? ((word) => data.set(path, word || undefined)));
  return h(
    "select",
    { ...common(data, path, label), title: label, value: data.get(path) ?? "", onchange },
    none && h("option", { value: "" }, none),
    words.map((word) => h("option", { value: word }, say(`set.word.${word}`))),
  );
}

/** @param {Editable} data @param {Path} path @param {string} label @param {number} most
 * @param {Props} [props] */
export function text(data, path, label, most, props) {
  return h("input", {
    ...common(data, path, label),
    type: "text",
    dir: "auto",
    maxlength: most,
    autocomplete: "off",
    value: data.get(path) ?? "",
    oninput: withValue((typed) => data.set(path, typed, true)),
    ...props,
  });
}

/** Controls side by side. @param {...Child} children */
export const line = (...children) => h("div.cluster.tight", ...children);
