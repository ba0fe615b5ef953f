// The editor's last section: all that is wrong or unlikely, the fairness check, and what to do next.

import { link } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { panel } from "../sets/frame.js";
import { s } from "../sets/library.js";
import { beginsWith } from "./draft.js";
import { exportButtons } from "./files.js";
import { findings } from "./part.js";

/**
 * @param {import("./draft.js").Draft} draft @param {import("./sections.js").Section[]} sections
 * @param {import("./fairness.js").Fairness} fairness
 * @param {{reveal(path: Path): void, play(): void}} go
 */
export function finish(draft, sections, fairness, go) {
  /** @param {Path} path */
  function linkTo(path) {
    const section = sections.find((it) => beginsWith(path, it.path));
    const place = [section?.title, draft.get([...path.slice(0, 2), "id"])].filter(Boolean);
    return [link(place.join(" · ") || s("set"), () => go.reveal(path)), " "];
  }
  const ticks = sections.flatMap((section) => section.ticks);
  const { isValid } = draft;
  const state = isValid ? "valid" : draft.mistakes.length ? "invalid" : "reviewing";
  const play = h("button.button.primary", { onclick: go.play, disabled: !isValid }, s("play"));
  return [
    panel(
      s(state, { n: draft.mistakes.length }),
      h("p.hint", s("progress", { n: ticks.filter(Boolean).length, all: ticks.length })),
      findings(draft, () => true, linkTo),
      h("div.cluster.loose", play, exportButtons(draft.id)),
    ),
    panel(s("fairness"), fairness.draw()),
  ];
}
