// Which language the page is in.

import { recall, remember } from "./storage.js";
import { about, ask } from "./transport.js";
import { useWords } from "./words.js";

export const LANGUAGES = { en: "English", es: "Español" };

/** The address wins over an earlier choice, and that over the browser's languages. */
export function preferredLanguage() {
  const preferences = [
    new URLSearchParams(location.search).get("lang") ?? "",
    recall("lang", ""),
    ...navigator.languages,
  ];
  const codes = preferences.map((preference) => preference.slice(0, 2).toLowerCase());
  return codes.find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  const [words, offered] = await Promise.all([
    ask("words", { lang: code }),
    ask("about", { lang: code }),
  ]);
  Object.assign(about, offered);
  useWords(code, words);
}

/** Switches to the language that the person chose, stores it, and fires a `language` event.
 * @param {string} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  remember("lang", code);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", code);
    history.replaceState(history.state, "", address);
  }
  dispatchEvent(new Event("language"));
}
