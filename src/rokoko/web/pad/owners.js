// Saying whose something is, with one tap on a seal.

import { seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { toggle } from "../sets/fields.js";
import { playerName, playing } from "./notes.js";

/** @typedef {import("../sets/edits.js").Edits<Notes>} Pad */

/** A second tap on a seal clears the owner. @param {Pad} pad @param {Path} path @param {string} what */
export function owners(pad, path, what) {
  const seals = playing(pad.data).map((colour) => {
    const on = pad.get(path) === colour;
    const choose = () => pad.set(path, on ? undefined : colour);
    const props = { "data-owner": `${path.slice(1).join(".")}=${colour}` };
    return toggle(playerName(pad.data, colour), on, choose, seal(colour), props);
  });
  return h("div.owners.inline", { role: "group", "aria-label": what }, seals);
}
