// Choosing among the sets, and bringing one in from a file.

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
  /** @param {Event} event */
  function onchange(event) {
    const { value } = field(event);
    choose(value === "fresh" ? newFreshBox() : value);
  }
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
 * @param {string} id @param {(id: string) => void} choose @param {() => void} redraw */
export function freshFields(id, choose, redraw) {
  /** @param {Event} event */
  function oninput(event) {
    if (field(event).checkValidity()) choose(`fresh-${Number(field(event).value)}`);
  }
  const number = h("input", {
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
      "div.fresh-number",
      h("label", say("fresh.number"), number),
      h("button.button", another, say("fresh.another")),
    ),
    freshFacts(id, redraw),
  ];
}

/** @param {(file: File) => void} take */
export function fileButton(take) {
  /** @param {Event} event */
  function onchange(event) {
    const input = field(event);
    const file = input.files?.[0];
    input.value = "";
    if (file) take(file);
  }
  const input = h("input.unseen", { type: "file", accept: ".toml,.xlsx", onchange });
  return h("label.button", s("import"), input);
}
