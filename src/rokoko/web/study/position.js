// A position under study: the person plays every side, and goes back at will.

import { art } from "../art/art.js";
import { openDialog } from "../dialogs/dialogs.js";
import { studyLink } from "../dialogs/study.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { gameLink } from "../page/routes.js";
import { address, shareable } from "../page/sharing.js";
import { recall, rememberForGame } from "../page/storage.js";
import { ask } from "../page/transport.js";
import { openStudy } from "./screen.js";
import { s } from "./words.js";

/** @param {State} state @param {string} position the one that was opened */
async function share({ id, at, is_over }, position) {
  const shown = is_over ? position : await ask("study_link", { id, at });
  const url = address(studyLink(shown));
  openDialog("study-link", () => ({
    title: s("link_title"),
    body: [h("p", s("link_note")), shareable(url, s("link_title"), 3)],
  }));
}

/** @param {HTMLElement} root @param {string} position @returns {Page} */
export function openPosition(root, position) {
  const from = recall("studied", { position: "", id: "", at: 0 });
  const leave = from.position === position ? gameLink(from.id) : "#";
  // However the study is left, its game opens again at the move that was studied.
  if (from.position === position) rememberForGame("step", from.id, from.at);
  return openStudy(root, { position }, (table, doing) => {
    const restart = { onclick: doing("restart_study"), "data-testid": "again" };
    const link = () => share(table.state, position).catch(report);
    /** @param {string} symbol @param {string} title @param {Props} props */
    const tool = (symbol, title, props) =>
      h(
        "button.button.square",
        { ...props, "aria-label": title, tip: () => ({ title }) },
        art(symbol),
      );
    const back = { onclick: doing("undo"), "data-first": "" };
    table.shared = true;
    table.study = {
      bar: [
        h("p", h("b", s("study")), h("small", s("study_note"))),
        tool("first", s("restart"), { ...restart, disabled: !table.state.can_undo }),
        h("button.button", { onclick: link, "data-testid": "study-link" }, s("link")),
        h("a.button.square", { href: leave, "aria-label": s("leave") }, art("close")),
      ],
      ending: h(
        "div.buttons",
        h("button.button.primary", back, art("undo"), s("back")),
        h("button.button", restart, s("restart")),
      ),
      over: s("study_over"),
    };
  });
}
