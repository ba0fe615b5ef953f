// The table's menu, and the switches for the language and the bots' pace.

import { h } from "../page/dom.js";
import { chooseLanguage, LANGUAGES } from "../page/language.js";
import { report } from "../page/notices.js";
import { holds, marks, PACES, pace, setHolds, setPace, setPlanningHelp } from "../page/pace.js";
import { recall, remember } from "../page/storage.js";
import { transport } from "../page/transport.js";
import { lang, say, t } from "../page/words.js";
import { soundSettings } from "../sound/sound.js";
import { button, buttons, checkbox, segments } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { freshButton, setInUse } from "./fresh-box.js";
import { openRules } from "./rules.js";

export function languageSwitch() {
  const choices = Object.entries(LANGUAGES).map(([code, name]) => {
    const [short, onclick] = [code.toUpperCase(), () => chooseLanguage(code).catch(report)];
    const props = { lang: code, "aria-label": `${short}: ${name}`, "aria-pressed": code === lang };
    return h("button", { ...props, onclick }, short);
  });
  return h("div.switch.languages", { role: "group", "aria-label": t("language") }, choices);
}

/** @param {() => void} changed */
export function paceSwitch(changed) {
  const paces = Object.keys(PACES).map((name) => [name, t(`pace_${name}`)]);
  return segments(t("pace"), paces, pace(), (name) => {
    setPace(name);
    changed();
  });
}

/** @param {string} set the name of the game's component set @param {() => void} changed
 * @param {(() => void) | null} [study] */
export function openMenu(set, changed, study) {
  const input = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  openDialog("menu", () => ({
    title: t("menu"),
    body: [
      h("h3", t("language")),
      languageSwitch(),
      h("h3", t("pace")),
      paceSwitch(changed),
      checkbox(t("hold_turns"), holds(), setHolds),
      checkbox(t("show_marks"), marks(), (wanted) => {
        setPlanningHelp(wanted);
        changed();
      }),
      checkbox(t("rivals_speak"), recall("remarks", true), (wanted) => remember("remarks", wanted)),
      soundSettings(),
      h("h3", t(input)),
      h("p", t(`${input}_help`)),
      buttons(
        button(t("rules"), openRules),
        freshButton(set),
        study && button(say("study.study_game"), study),
        transport.menuItem?.(),
        h("a.button", { href: "#" }, t("home")),
      ),
      h("p.hint", setInUse(set)),
      h("p.hint", t("game_is_saved")),
    ],
  }));
}
