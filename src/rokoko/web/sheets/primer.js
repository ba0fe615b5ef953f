// The whole game in four pictures, for someone who has never played.

import { h } from "../page/dom.js";
import { recall } from "../page/storage.js";
import { t } from "../page/words.js";
import { art, bale, figure } from "../art/art.js";

export function primer() {
  const pictures = {
    staff: [art("master", "cameo")],
    silk: [bale("red"), bale("yellow"), art("lace"), art("yarn")],
    sew: [figure({ id: "a", colour: "red", prestige: 4 })],
    ball: [art("prestige", "cameo")],
  };
  return h(
    "ol.primer",
    null,
    Object.entries(pictures).map(([step, picture]) =>
      h(
        "li",
        null,
        h("span.picture", null, picture),
        h("p", null, h("b", null, t(`primer_${step}`)), t(`primer_${step}_text`)),
      ),
    ),
  );
}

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
