// The page's language and its messages.

import { recall, remember } from "./storage.js";

export const LANGUAGES = { en: "English", es: "Español" };

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");
let lists = new Intl.ListFormat("en");
export let lang = "en";

/** The address wins over an earlier choice, and that over the browser's languages. */
export function preferredLanguage() {
  const wishes = [
    new URLSearchParams(location.search).get("lang") ?? "",
    recall("lang", ""),
    ...navigator.languages,
  ];
  const codes = wishes.map((wish) => wish.slice(0, 2).toLowerCase());
  return codes.find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  const response = await fetch(`/api/web/words?lang=${code}`);
  if (!response.ok) throw new TypeError(response.statusText);
  catalogue = await response.json();
  plurals = new Intl.PluralRules(code);
  lists = new Intl.ListFormat(code);
  lang = code;
  document.documentElement.lang = code;
}

/** The person's own choice: kept, and told to the page as a `language` event.
 * @param {string} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  remember("lang", code);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", code);
    history.replaceState(null, "", address);
  }
  dispatchEvent(new Event("language"));
}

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
  return text.replace(/\{(\w+)\}/g, (_, name) => String(args[name]));
}

/** One of the table's own messages, whose keys all begin with `table.`.
 * @param {string} key @param {Record<string, string | number>} [args] */
export const t = (key, args) => say(`table.${key}`, args);

/** "a, b and c". @param {string[]} items */
export const listed = (items) => lists.format(items);

/** With a real minus, and a plus for gains. @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);
