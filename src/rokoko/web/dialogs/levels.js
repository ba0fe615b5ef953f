// The bots, as people meet them: a name, a face and a rating, wherever one is chosen.

import { art } from "../art/art.js";
import { levelPortrait } from "../art/portraits.js";
import { h } from "../page/dom.js";
import { about } from "../page/transport.js";
import { redraw } from "../page/views.js";
import { say, t } from "../page/words.js";
import { openDialog } from "./dialogs.js";

/** Its place on the ladder, from 1; 0 for a bot that is not on it. @param {string} bot */
export const levelOf = (bot) => Number(bot.match(/^level(\d+)$/)?.[1] ?? 0);

/** @param {string} bot */
export const botName = (bot) => (levelOf(bot) ? say(`ladder.${bot}.name`) : t(`level_${bot}`));

/** What kind of bot it is, beside the name that it has at a table. @param {string} bot */
export const botKind = (bot) => (levelOf(bot) ? t("bot_level", { n: levelOf(bot) }) : botName(bot));

/** @param {string} bot */
export const botNote = (bot) => (levelOf(bot) ? say(`ladder.${bot}.note`) : t(`level_${bot}_note`));

/** A level has a portrait, and a bot named after a rank has its cameo. @param {string} bot */
export function botPortrait(bot) {
  if (levelOf(bot)) return levelPortrait(levelOf(bot) - 1);
  return art(bot === "random" ? "button" : bot, "cameo");
}

/** For a select: the levels, and the `chosen` bot if it is none of them, as a record's may be.
 * @param {string} chosen */
export function botOptions(chosen) {
  /** @param {string} bot */
  function option(bot) {
    const place = levelOf(bot) ? `${levelOf(bot)}. ` : "";
    return h("option", { value: bot }, `${place}${botName(bot)} (${about.ratings[bot]})`);
  }
  const offered = about.bots.filter((bot) => levelOf(bot) || bot === chosen);
  return h("optgroup", { label: t("levels") }, offered.map(option));
}

/** All the levels' portraits, to choose among.
 * @param {string} chosen @param {(bot: string) => void} choose
 * @param {(bot: string) => Child} [extra] what else to say of each */
export function openLevels(chosen, choose, extra) {
  /** @param {string} bot */
  function rival(bot) {
    const onclick = () => {
      dialog.close();
      choose(bot);
      redraw();
    };
    return h(
      "button",
      { "aria-current": bot === chosen, autofocus: bot === chosen && "", onclick },
      botPortrait(bot),
      h("b", `${levelOf(bot)}. ${botName(bot)}`),
      h("i", say(`ladder.${bot}.title`)),
      h("span.rating", t("rating", { n: about.ratings[bot] })),
      h("small.caption", botNote(bot)),
      extra?.(bot),
    );
  }
  const dialog = openDialog("levels", () => {
    const rivals = about.bots.filter(levelOf).map((bot) => h("li", rival(bot)));
    const body = [h("ol.columns", rivals), h("p.hint", t("about_ratings"))];
    return { title: t("choose_rival"), body };
  });
}

/** The chosen bot's face, which opens the others'.
 * @param {string} bot @param {(bot: string) => void} choose */
export function portraitButton(bot, choose) {
  const onclick = () => openLevels(bot, choose);
  const props = { type: "button", "aria-label": t("choose_rival"), onclick };
  return h("button.rival.roundel", props, botPortrait(bot));
}
