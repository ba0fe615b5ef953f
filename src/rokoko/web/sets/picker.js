// Choosing among the sets, and bringing one in from a file.

import { field, h } from "../page/dom.js";
import { nameOf, ownSets, SHIPPED, s } from "./library.js";

/** @param {string} chosen "" while there is none @param {(id: string) => void} choose */
export function setSelect(chosen, choose) {
  const own = ownSets().map(({ id, mistakes }) => {
    const name = mistakes ? s("with_mistakes", { name: nameOf(id) }) : nameOf(id);
    return h("option", { key: id, value: id, disabled: mistakes > 0 }, name);
  });
  const onchange = (/** @type {Event} */ event) => choose(field(event).value);
  return h(
    "select.set-choice",
    { "aria-label": s("set"), value: chosen, onchange },
    !chosen && h("option", { value: "", disabled: true }, s("choose")),
    SHIPPED.map((id) => h("option", { value: id }, nameOf(id))),
    own,
  );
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
  return h("label.button", null, s("import"), input);
}
