// Play now: up the levels, one game at a time.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { sendChanges } from "../page/memory.js";
import { report } from "../page/notices.js";
import { progress, updateProgress } from "../page/progress.js";
import { makeGame } from "../page/routes.js";
import { recall } from "../page/storage.js";
import { askOnce } from "../page/transport.js";
import { redraw } from "../page/views.js";
import { t } from "../page/words.js";
import { levelOf, openLevels } from "./levels.js";

export const ownName = () => recall("name", "") || t("default_name");

export const suggestedLevel = () => progress().level ?? 1;

export const suggestedBot = () => `level${suggestedLevel()}`;

/** Its level, if that was the player's last game against the levels. @param {string} id */
export function levelPlayed(id) {
  const { last_climb } = progress();
  return last_climb?.game === id ? last_climb.level : undefined;
}

/** @param {number | null} level null for the one that is suggested
 * @param {() => Promise<any>} components finds the set, as `create` takes it */
export function playLevel(level, components) {
  makeGame(async () => {
    await sendChanges();
    return askOnce("play_level", { name: ownName(), level, components: await components() });
  }).catch(report);
}

/** @param {string} bot */
function tally(bot) {
  const { beaten, games = 0, wins = 0, helped_wins } = progress().ladder?.[levelOf(bot) - 1] ?? {};
  const won = t("ladder_won", { n: wins, games });
  return [
    beaten && art("crown", "beaten"),
    games > 0 && h("span.results", helped_wins ? t("ladder_helped", { won, n: helped_wins }) : won),
    bot === suggestedBot() && h("span.waiting", t("ladder_next")),
  ];
}

/** @param {(level: number) => void} play */
export async function openLadder(play) {
  const choose = (/** @type {string} */ bot) => play(levelOf(bot));
  openLevels(suggestedBot(), choose, tally);
  await updateProgress();
  redraw();
}
