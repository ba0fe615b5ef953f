import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { recall } from "../page/storage.js";
import { t } from "../page/words.js";
import { primer } from "../sheets/primer.js";

/** Laid over the palace, still empty, while a newcomer chooses a first hand. @param {Table} table */
export function welcome({ view, state, input }) {
  const first = view.round === 1 && view.step === "pick" && !state.is_over;
  if (!first || state.seat === null || recall("welcomed", false)) return null;
  return h(
    "div.welcome",
    null,
    art("crest", "crest"),
    h("h3", null, t("welcome")),
    primer(),
    h("p.hint", null, t("welcome_hint")),
    h("button.button", { onclick: () => input.dismissWelcome() }, t("welcome_done")),
  );
}
