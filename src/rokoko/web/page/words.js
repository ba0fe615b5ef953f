// The page's language and its messages.

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");
let lists = new Intl.ListFormat("en");
export let lang = "en";

/** @param {string} code @param {typeof catalogue} messages */
export function useWords(code, messages) {
  catalogue = messages;
  plurals = new Intl.PluralRules(code);
  lists = new Intl.ListFormat(code);
  lang = code;
  document.documentElement.lang = code;
}

/** Keeps right-to-left text from reordering the figures around it. @param {string} text */
export const isolated = (text) =>
  /[\u0590-\u08ff\u200f\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

/** Any message of the catalogue; the argument `n` chooses the plural.
 * @param {string} key @param {Record<string, string | number>} [args] */
export function say(key, args = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(args.n))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => isolated(String(args[name])));
}

/** A `say` for the messages whose keys begin with a prefix and a dot.
 * @param {string} prefix @returns {typeof say} */
export const wordsOf = (prefix) => (key, args) => say(`${prefix}.${key}`, args);

export const t = wordsOf("table");
export const o = wordsOf("online");

/** "a · b", without the gaps. @param {...unknown} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** "a, b and c". @param {string[]} items */
export const listed = (items) => lists.format(items.map(isolated));

/** With a real minus, and a plus for gains. @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);
