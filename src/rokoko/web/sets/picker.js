// Choosing among the sets, and bringing one in from a file.

import { fileButton, withValue } from "../dialogs/controls.js";
import { freshFacts, freshNumber } from "../dialogs/fresh-box.js";
import { field, h } from "../page/dom.js";
import { say } from "../page/words.js";
import { nameOf, newFreshBox, ownSets, SHIPPED, s } from "./library.js";

/** @param {string} chosen "" while there is none @param {(id: string) => void} choose
 * @param {boolean} [offersFresh] */
export function setSelect(chosen, choose, offersFresh = false) {
  const own = ownSets().map(({ id, mistakes }) => {
    const name = mistakes ? s("with_mistakes", { name: nameOf(id) }) : nameOf(id);
    return h("option", { key: id, value: id, disabled: mistakes > 0 }, name);
  });
  const onchange = withValue((value) => choose(value === "fresh" ? newFreshBox() : value));
  return h(
    "select.set-choice",
    { "aria-label": s("set"), value: freshNumber(chosen) ? "fresh" : chosen, onchange },
    !chosen && h("option", { value: "", disabled: true }, s("choose")),
    SHIPPED.map((id) => h("option", { value: id }, nameOf(id))),
    offersFresh && h("option", { value: "fresh" }, say("fresh.choice")),
    own,
  );
}

/** A fresh box's number, to type or to draw again, and what is unusual in that box.
 * @param {string} id @param {(id: string) => void} choose */
export function freshFields(id, choose) {
  /** @param {Event} event */
  function oninput(event) {
    if (field(event).checkValidity()) choose(`fresh-${Number(field(event).value)}`);
  }
  const number = h("input.grow", {
    size: 1,
    type: "text",
    inputmode: "numeric",
    required: true,
    pattern: " *[0-9]{1,9} *",
    title: say("fresh.bad_number"),
    value: freshNumber(id),
    oninput,
  });
  const another = { type: "button", onclick: () => choose(newFreshBox()) };
  return [
    h(
      "div.fresh-number.inline",
      h("label.inline.grow", say("fresh.number"), number),
      h("button.button", another, say("fresh.another")),
    ),
    freshFacts(id),
  ];
}

/** @param {(file: File) => void} take */
export const setFileButton = (take) => fileButton(s("import"), ".toml,.xlsx", take);
