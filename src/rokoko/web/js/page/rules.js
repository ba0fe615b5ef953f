// The rules in the page.

import { primer } from "../draw/primer.js";
import { ask } from "./api.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { report } from "./notices.js";
import { t } from "./words.js";

/** @typedef {string | {tag: string, children: Prose[]}} Prose */

/** The sheet has its own title, so the text's goes and its headings step down.
 * @type {Record<string, string>} */
const HEADINGS = { h2: "h3", h3: "h4" };

/** @param {Prose} node @returns {Child} */
function prose(node) {
  if (typeof node === "string") return node;
  return node.tag !== "h1" && h(HEADINGS[node.tag] ?? node.tag, null, node.children.map(prose));
}

export async function openRules() {
  try {
    const { nodes } = await ask("web/rules");
    openDialog("rules", () => ({ title: t("rules"), body: [primer(), nodes.map(prose)] }));
  } catch (error) {
    report(error);
  }
}
