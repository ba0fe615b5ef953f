// A set's name, what is unusual in a fresh box, and the link that passes that box on.

import { h } from "../page/dom.js";
import { address, shareable } from "../page/sharing.js";
import { cached } from "../page/views.js";
import { say } from "../page/words.js";
import { button } from "./controls.js";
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

/** Nothing for the usual set. @param {string} name as a game's state has it */
export const setInUse = (name) =>
  name === "balanced" ? "" : say("sets.in_use", { name: setName(name) });

/** @param {string} name */
export function freshFacts(name) {
  const { answer = [], problem } = cached("unusual_in_set", { name });
  const facts = (problem ? [problem] : answer).map((fact) => h("li", fact));
  const crown = h("p.hint", say("fresh.no_crown"));
  const link = shareable(address(`#/sets/${name}`), say("fresh.link"));
  return h("div.fresh-facts.stack", h("ul.bullets", facts), crown, link);
}

/** For a table: nothing, unless it has a fresh box. @param {string} name */
export function freshButton(name) {
  const open = () =>
    openDialog("fresh-box", () => ({
      title: setName(name),
      body: [h("p", say("fresh.about")), freshFacts(name)],
    }));
  return freshNumber(name) && button(say("fresh.ask"), open);
}
