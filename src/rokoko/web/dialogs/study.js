// Opening a position of a game as a study.

import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { remember } from "../page/storage.js";
import { ask } from "../page/transport.js";
import { say } from "../page/words.js";
import { buttons, option, select } from "./controls.js";
import { openDialog } from "./dialogs.js";

/** @param {string} position */
export const studyLink = (position) => `#/study/${position}`;

/** Opens the position after that many moves. A running game is marked as helped.
 * @param {Place} place @param {number} at */
export async function study({ id, token }, at) {
  const position = await ask("study_link", { id, token, at });
  remember("studied", { position, id, at });
  location.hash = studyLink(position);
}

/** Asks which moment of a running game to study. @param {GameSession} session */
export function offerStudy(session) {
  const { state, log, seat } = session;
  let at = state?.at ?? 0;
  const moments = [[at, say("study.now")]];
  let [round, n] = [state?.view.round ?? 1, 0];
  round -= log.filter((event) => event.type === "round" && event.at > 0).length;
  for (const event of log) {
    if (event.type === "round") [round, n] = [event.round ?? round, 0];
    if (event.type === "use" && event.seat === seat)
      moments.splice(1, 0, [event.at - 1, say("study.moment", { round, n: ++n })]);
  }
  const options = moments.map(([value, name]) => option(value, name));
  const go = { onclick: () => study(session, at).catch(report), "data-testid": "study" };
  openDialog("study-offer", () => ({
    title: say("study.study_game"),
    body: [
      h("p", say("study.offer")),
      select(say("study.moment_choice"), at, (value) => (at = Number(value)), options),
      !state?.helped && h("p.caution", say("study.marks_helped")),
      buttons(h("button.button.primary", go, say("study.open"))),
    ],
  }));
}
