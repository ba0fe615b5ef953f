import { art } from "../art/art.js";
import { button } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { primer } from "../dialogs/primer.js";
import { h } from "../page/dom.js";
import { recall, remember } from "../page/storage.js";
import { t } from "../page/words.js";

/** Whether a newcomer is choosing a first hand. @param {TableView} table */
function isNewcomer({ view, state }) {
  const first = view.round === 1 && view.step === "pick" && !state.is_over;
  return first && state.seat !== null && !recall("welcomed", false);
}

/** @param {TableView} table */
function dismiss({ input }) {
  remember("welcomed", true);
  input.redraw();
}

/** Where the palace is not in view, the welcome would cover the market, so it waits to be asked for.
 * @param {TableView} table */
export function welcomeButton(table) {
  if (table.layout !== "single" || !isNewcomer(table)) return null;
  const open = () => {
    dismiss(table);
    openDialog("rules", () => ({
      title: t("welcome"),
      body: [primer(), h("p", t("touch_help"))],
    }));
  };
  return button(t("welcome_ask"), open);
}

/** Laid over the palace while it is still empty. @param {TableView} table */
export function welcome(table) {
  if (!isNewcomer(table)) return null;
  return h(
    "div.welcome",
    art("crest", "crest"),
    h("h3", t("welcome")),
    primer(),
    h("p.hint", t("welcome_hint")),
    button(t("welcome_done"), () => dismiss(table)),
  );
}
