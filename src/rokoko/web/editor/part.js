// One card of the editor, with its own "checked" mark: a piece, a hall or a row of spaces.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { flag } from "../sets/fields.js";
import { placed } from "../sets/frame.js";
import { s } from "../sets/library.js";
import { beginsWith } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft @param {(path: Path) => boolean} concerns
 * @param {(path: Path) => Child} [link] to where it is */
export function findings(draft, concerns, link) {
  const items = Object.entries({ mistake: draft.mistakes, warning: draft.warnings }).map(
    ([kind, all]) =>
      all
        .filter((it) => concerns(it.path))
        .map((it) => h(`li.problem.${kind}`, h("b", s(kind)), " ", link?.(it.path), placed(it))),
  );
  return h("ul.findings.stack.tight", { "aria-live": "polite" }, items);
}

/**
 * @param {Draft} draft
 * @param {{title: string, tick: Path, paths: Path[], tools?: Child, picture?: Child}} about
 * `tick` is where its "checked" mark is kept, and `paths` are the values that it shows.
 * @param {...Child} fields
 */
export function part(draft, { title, tick, paths, tools, picture }, ...fields) {
  const label = draft.get(tick) ? [art("tick"), s("checked")] : s("unchecked");
  return h(
    "section.part.panel",
    {
      "aria-label": title,
      "data-part": paths.map((path) => path.join(".")).join(" "),
      class: [draft.get(tick) && "checked", picture ? "pictured" : "wide"],
    },
    picture ? h("div.likeness", { "aria-hidden": true }, picture) : h("h3", title),
    h("div.fields.stack.tight", ...fields),
    findings(draft, (path) => paths.some((start) => beginsWith(path, start))),
    h("div.foot.inline.tight", flag(draft, tick, s("checked"), label), tools),
  );
}
