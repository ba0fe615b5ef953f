// The table's menu, and the switches for the language and the bots' pace.

import { field, h } from "../page/dom.js";
import { chooseLanguage, LANGUAGES } from "../page/language.js";
import { report } from "../page/notices.js";
import { holds, marks, PACES, pace, setHolds, setPace, setPlanningHelp } from "../page/pace.js";
import { transport } from "../page/transport.js";
import { lang, say, t } from "../page/words.js";
import { soundSettings } from "../sound/sound.js";
import { openDialog } from "./dialogs.js";
import { openRules } from "./rules.js";

export function languageSwitch() {
  const buttons = Object.entries(LANGUAGES).map(([code, name]) =>
    h(
      "button",
      {
        lang: code,
        "aria-label": `${code.toUpperCase()}: ${name}`,
        "aria-pressed": code === lang,
        onclick: () => chooseLanguage(code).catch(report),
      },
      code.toUpperCase(),
    ),
  );
  return h("div.switch.languages", { role: "group", "aria-label": t("language") }, buttons);
}

/** @param {() => void} changed */
export function paceSwitch(changed) {
  const buttons = Object.keys(PACES).map((name) => {
    const onclick = () => {
      setPace(name);
      changed();
    };
    return h("button", { "aria-pressed": name === pace(), onclick }, t(`pace_${name}`));
  });
  return h("div.switch", { role: "group", "aria-label": t("pace") }, buttons);
}

/** @param {string} name as a game's state has it */
export function setInUse(name) {
  if (name === "balanced") return "";
  const shown = name === "standard" ? say("sets.shipped_standard") : name || say("sets.unnamed");
  return say("sets.in_use", { name: shown });
}

/** @param {string} set the name of the game's component set @param {() => void} changed
 * @param {(() => void) | null} [study] */
export function openMenu(set, changed, study) {
  const input = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  const hold = {
    type: "checkbox",
    checked: holds(),
    onchange: (/** @type {Event} */ event) => setHolds(field(event).checked),
  };
  const help = {
    type: "checkbox",
    checked: marks(),
    onchange: (/** @type {Event} */ event) => {
      setPlanningHelp(field(event).checked);
      changed();
    },
  };
  openDialog("menu", (dialog) => ({
    title: t("menu"),
    body: [
      h("h3", t("language")),
      languageSwitch(),
      h("h3", t("pace")),
      paceSwitch(() => {
        changed();
        dialog.redraw();
      }),
      h("label.check", h("input", hold), t("hold_turns")),
      h("label.check", h("input", help), t("show_marks")),
      soundSettings(),
      h("h3", t(input)),
      h("p", t(`${input}_help`)),
      h(
        "div.buttons",
        h("button.button", { onclick: openRules }, t("rules")),
        study && h("button.button", { onclick: study }, say("study.study_game")),
        transport.menuItem?.(),
        h("a.button", { href: "#" }, t("home")),
      ),
      h("p.hint", setInUse(set)),
      h("p.hint", t("game_is_saved")),
    ],
  }));
}
