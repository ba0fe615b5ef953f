// The editor's last section: all that is wrong or unlikely, the fairness check, and what to do next.

import { h } from "../page/dom.js";
import { buttons, panel, placed } from "../sets/frame.js";
import { s } from "../sets/library.js";
import { beginsWith } from "./draft.js";
import { exportButtons } from "./files.js";

/**
 * @param {import("./draft.js").Draft} draft @param {import("./sections.js").Section[]} sections
 * @param {import("./fairness.js").Fairness} fairness
 * @param {{reveal(path: Path): void, play(): void}} go
 */
export function finish(draft, sections, fairness, go) {
  /** @param {SetFinding} finding @param {string} kind */
  function item(finding, kind) {
    const { path } = finding;
    const section = sections.find((it) => beginsWith(path, it.path));
    const place = [section?.title, draft.get([...path.slice(0, 2), "id"])].filter(Boolean);
    const onclick = () => go.reveal(path);
    const link = h("button.link", { onclick }, place.join(" · ") || s("set"));
    return h(`li.${kind}`, h("b", s(kind)), " ", link, " ", placed(finding));
  }
  const ticks = sections.flatMap((section) => section.ticks);
  const found = [
    ...draft.mistakes.map((it) => item(it, "mistake")),
    ...draft.warnings.map((it) => item(it, "warning")),
  ];
  const { isValid } = draft;
  const state = isValid ? "valid" : draft.mistakes.length ? "invalid" : "reviewing";
  const play = h("button.button.primary", { onclick: go.play, disabled: !isValid }, s("play"));
  return [
    panel(
      s(state, { n: draft.mistakes.length }),
      h("p.hint", s("progress", { n: ticks.filter(Boolean).length, all: ticks.length })),
      h("ul.findings", found),
      buttons(play, exportButtons(draft.id)),
    ),
    panel(s("fairness"), fairness.draw()),
  ];
}
