// The rules in the page.

import { h, shown } from "../page/dom.js";
import { ask } from "../page/transport.js";
import { single } from "../page/views.js";
import { t } from "../page/words.js";
import { openDialog } from "./dialogs.js";
import { primer } from "./primer.js";

/** @typedef {string | {tag: string, children: Prose[]}} Prose */

/** The dialog has its own title, so the text's h1 is dropped and its other headings move down.
 * @type {Record<string, string>} */
const HEADINGS = { h2: "h3", h3: "h4" };

/** @param {Prose} node @returns {Child} */
function prose(node) {
  if (typeof node === "string") return node;
  return node.tag !== "h1" && h(HEADINGS[node.tag] ?? node.tag, node.children.map(prose));
}

/** A button for each chapter: the address bar is the router's, so there are no anchors.
 * @param {Prose[]} nodes */
function contents(nodes) {
  const chapters = nodes.flatMap((node) =>
    typeof node !== "string" && node.tag === "h2" ? [node.children.map(prose)] : [],
  );
  const buttons = chapters.map((title, index) => {
    const onclick = () => {
      const heading = shown(".rules .dialog-body > h3")[index];
      heading.scrollIntoView();
      // So that the keys and a screen reader go on from there.
      heading.tabIndex = -1;
      heading.focus();
    };
    return h("button", { onclick }, title);
  });
  return h("nav.chapters.cluster", { "aria-label": t("rules") }, buttons);
}

/** The scroll position, kept since a rule is often looked up twice. */
let place = 0;

/** A second tap's answer would come later, and open them again or take the focus. */
export const openRules = single(async () => {
  const { nodes } = await ask("rules");
  const body = () => [primer(), contents(nodes), nodes.map(prose)];
  const { element } = openDialog("rules", () => ({ title: t("rules"), body: body() }));
  const [text] = shown(".dialog-body", element);
  text.focus();
  text.scrollTop = place;
  text.onscroll = () => (place = text.scrollTop);
});
