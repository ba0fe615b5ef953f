import { art } from "../art/art.js";
import { openDialog } from "../dialogs/dialogs.js";
import { primer } from "../dialogs/primer.js";
import { h } from "../page/dom.js";
import { recall } from "../page/storage.js";
import { t } from "../page/words.js";

/** Whether a newcomer is choosing a first hand. @param {TableView} table */
function isNewcomer({ view, state }) {
  const first = view.round === 1 && view.step === "pick" && !state.is_over;
  return first && state.seat !== null && !recall("welcomed", false);
}

/** Where the palace is not in view, the welcome would cover the market, so it waits to be asked for.
 * @param {TableView} table */
export function welcomeButton(table) {
  if (table.layout !== "single" || !isNewcomer(table)) return null;
  const open = () => {
    table.input.dismissWelcome();
    openDialog("rules", () => ({
      title: t("welcome"),
      body: [primer(), h("p", t("touch_help"))],
    }));
  };
  return h("button.button", { onclick: open }, t("welcome_ask"));
}

/** Laid over the palace while it is still empty. @param {TableView} table */
export function welcome(table) {
  const { input } = table;
  if (!isNewcomer(table)) return null;
  return h(
    "div.welcome",
    art("crest", "crest"),
    h("h3", t("welcome")),
    primer(),
    h("p.hint", t("welcome_hint")),
    h("button.button", { onclick: () => input.dismissWelcome() }, t("welcome_done")),
  );
}
