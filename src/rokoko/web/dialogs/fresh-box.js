// A set's name, what is unusual in a fresh box, and the link that passes that box on.

import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { address, shareable } from "../page/sharing.js";
import { ask } from "../page/transport.js";
import { lang, say } from "../page/words.js";
import { openDialog } from "./dialogs.js";

/** Its number as text, if that is a fresh box's name. @param {string} [name] */
export const freshNumber = (name) => name?.match(/^fresh-(\d{1,9})$/)?.[1];

/** @param {string} name as a game's state has it */
export function setName(name) {
  const n = freshNumber(name);
  if (n) return say("fresh.name", { n });
  const isShipped = name === "standard" || name === "balanced";
  return isShipped ? say(`sets.shipped_${name}`) : name || say("sets.unnamed");
}

/** The box last asked about, and who shows it. */
let last = { key: "", facts: /** @type {string[]} */ ([]), link: "", redraw() {} };

/** @param {string} name @param {() => void} redraw called when Python has answered */
export function freshFacts(name, redraw) {
  const key = `${lang} ${name}`;
  if (last.key !== key) {
    const asked = { key, facts: /** @type {string[]} */ ([]), link: "", redraw };
    last = asked;
    Promise.all([ask("unusual_in_set", { name }), address(`#/sets/${name}`)])
      .then(([facts, link]) => Object.assign(asked, { facts, link }))
      .catch((error) => (asked.facts = [explain(error)]))
      .then(() => asked.redraw());
  }
  last.redraw = redraw;
  const facts = last.facts.map((fact) => h("li", fact));
  return h("div.fresh-facts", h("ul", facts), last.link && shareable(last.link, say("fresh.link")));
}

/** For a table: nothing, unless it has a fresh box. @param {string} name */
export function freshButton(name) {
  const onclick = () =>
    openDialog("fresh-box", ({ redraw }) => ({
      title: setName(name),
      body: [h("p", say("fresh.about")), freshFacts(name, redraw)],
    }));
  return freshNumber(name) && h("button.button.newcomer", { onclick }, say("fresh.ask"));
}
