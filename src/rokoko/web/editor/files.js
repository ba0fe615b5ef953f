// Saving a set as a file of either kind.

import { art } from "../art/art.js";
import { downloadEncoded, h } from "../page/dom.js";
import { ask } from "../page/transport.js";
import { single } from "../page/views.js";
import { componentsOf, s } from "../sets/library.js";

const save = single(async (/** @type {string} */ id, /** @type {"xlsx" | "toml"} */ ending) => {
  const components = await componentsOf(id);
  const name = components.name?.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "rokoko";
  downloadEncoded(`${name}.${ending}`, await ask("export_set", { components, ending }));
});

/** @param {string} id */
export const exportButtons = (id) =>
  /** @type {const} */ (["xlsx", "toml"]).map((ending) =>
    h("button.button", { onclick: () => save(id, ending) }, art("download"), s(`export_${ending}`)),
  );
