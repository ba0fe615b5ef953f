// The home page's offer of the lesson, and the bookmark of how far it has come.

import { twoLineButton } from "../dialogs/controls.js";
import { ownName } from "../dialogs/ladder.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { progress } from "../page/progress.js";
import { gameLink, makeGame } from "../page/routes.js";
import { recall, remember } from "../page/storage.js";
import { askOnce } from "../page/transport.js";
import { say } from "../page/words.js";

/** The lesson's game, how many of its steps were read, and whether the coach has left it. */
export const bookmark = () => ({ id: "", read: 0, over: false, ...recall("lesson", {}) });

/** @param {Partial<ReturnType<typeof bookmark>>} change */
export const moveBookmark = (change) => remember("lesson", { ...bookmark(), ...change });

export function startLesson() {
  makeGame(async () => {
    const game = await askOnce("start_lesson", { name: ownName() });
    moveBookmark({ id: game.id, read: 0, over: false });
    remember("welcomed", true);
    return game;
  }).catch(report);
}

/** Large for a newcomer and for a lesson under way; once a game is finished, one button among the others.
 * @param {Summary[]} games */
export function lessonOffer(games) {
  const { id, over } = bookmark();
  const begun = !over && games.some((game) => game.id === id && game.status === "playing");
  const kind = begun ? "resume" : "offer";
  const onclick = begun ? () => location.assign(gameLink(id)) : startLesson;
  const props = { "data-testid": "lesson", onclick };
  const name = say(`coach.learn.${kind}`);
  if (!begun && (over || progress().games || games.length > 2))
    return { small: h("button.button", props, name) };
  const note = say(`coach.learn.${kind}_note`);
  return { large: twoLineButton({ ...props, class: "learn" }, name, note) };
}
