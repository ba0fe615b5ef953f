// The bots, as people meet them: a name, a face and a rating, wherever one is chosen.

import { art } from "../art/art.js";
import { levelPortrait } from "../art/portraits.js";
import { h } from "../page/dom.js";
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
 * @param {About} server @param {string} chosen */
export function botOptions({ bots, ratings }, chosen) {
  /** @param {string} bot */
  function option(bot) {
    const place = levelOf(bot) ? `${levelOf(bot)}. ` : "";
    return h("option", { value: bot }, `${place}${botName(bot)} (${ratings[bot]})`);
  }
  const offered = bots.filter((bot) => levelOf(bot) || bot === chosen);
  return h("optgroup", { label: t("levels") }, offered.map(option));
}

/** All the levels' portraits, to choose among.
 * @param {About} server @param {string} chosen @param {(bot: string) => void} choose
 * @param {(bot: string) => Child} [extra] what else to say of each */
export function openLevels({ bots, ratings }, chosen, choose, extra) {
  const dialog = openDialog("levels", ({ close }) => {
    const rivals = bots.filter(levelOf).map((bot) => {
      const onclick = () => {
        close();
        choose(bot);
      };
      return h(
        "li",
        h(
          "button",
          { "aria-current": bot === chosen, onclick },
          botPortrait(bot),
          h("b", `${levelOf(bot)}. ${botName(bot)}`),
          h("i", say(`ladder.${bot}.title`)),
          h("span.rating", t("rating", { n: ratings[bot] })),
          h("small", botNote(bot)),
          extra?.(bot),
        ),
      );
    });
    return {
      title: t("choose_rival"),
      body: [h("ol", rivals), h("p.hint", t("about_ratings"))],
    };
  });
  /** @type {HTMLElement | null} */ (
    dialog.element.querySelector('[aria-current="true"]')
  )?.focus();
  return dialog;
}

/** The chosen bot's face, which opens the others'.
 * @param {About} server @param {string} bot @param {(bot: string) => void} choose */
export const portraitButton = (server, bot, choose) =>
  h(
    "button.rival",
    {
      type: "button",
      "aria-label": t("choose_rival"),
      onclick: () => openLevels(server, bot, choose),
    },
    botPortrait(bot),
  );
