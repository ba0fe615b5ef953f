// The editor's last section: all that is wrong or unlikely, the fairness check, and what to do next.

import { h } from "../page/dom.js";
import { s } from "../sets/library.js";
import { beginsWith } from "./draft.js";
import { exportButtons } from "./files.js";

/**
 * @param {import("./draft.js").Draft} draft @param {import("./sections.js").Section[]} sections
 * @param {import("./fairness.js").Fairness} fairness
 * @param {{reveal(path: Path): void, play(): void}} go
 */
export function finish(draft, sections, fairness, go) {
  /** @param {Finding} finding @param {string} kind */
  function item({ path, text }, kind) {
    const section = sections.find((it) => beginsWith(path, it.path));
    const place = [section?.title, draft.get([...path.slice(0, 2), "id"])].filter(Boolean);
    const link = h(
      "button.link",
      { onclick: () => go.reveal(path) },
      place.join(" · ") || s("set"),
    );
    return h(`li.${kind}`, null, h("b", null, s(kind)), " ", link, " ", text);
  }
  const ticks = sections.flatMap((section) => section.ticks);
  const found = [
    ...draft.mistakes.map((it) => item(it, "mistake")),
    ...draft.warnings.map((it) => item(it, "warning")),
  ];
  const { isSound } = draft;
  const state = isSound ? "sound" : draft.mistakes.length ? "unsound" : "reviewing";
  return [
    h(
      "section.panel",
      null,
      h("h3", null, s(state, { n: draft.mistakes.length })),
      h("p.hint", null, s("progress", { n: ticks.filter(Boolean).length, all: ticks.length })),
      h("ul.findings", null, found),
      h(
        "div.buttons",
        null,
        h("button.button.primary", { onclick: go.play, disabled: !isSound }, s("play")),
        exportButtons(draft.id, isSound),
      ),
    ),
    h("section.panel", null, h("h3", null, s("fairness")), fairness.draw()),
  ];
}
