// Safari erases a site's storage after a week without a visit, but not an installed app's. The two
// share no storage, so the player is led to install it, and to carry the games over in a copy.

import { art } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { fileOpener } from "../dialogs/copies.js";
import { openDialog } from "../dialogs/dialogs.js";
import { byId, h, render } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { recall, remember, savedGames } from "../page/storage.js";
import { t } from "../page/words.js";
import { saveBackup } from "./backup.js";
import { p } from "./calls.js";
import { isInstalled, isIos, isSafari } from "./platform.js";

export const mayBeErased = isSafari && !isInstalled;

function openSteps() {
  let outcome = "";
  async function save() {
    outcome = await saveBackup().then(() => p("saved"), explain);
    dialog.redraw();
  }
  const button = () => h("button.button.primary", { onclick: save }, art("download"), p("save"));
  const dialog = openDialog("menu device-dialog", () => ({
    title: p("safari.keep"),
    body: [
      h("p", p("safari.warning"), " ", p("safari.why")),
      h(
        "ol.bullets.stack.loose",
        h("li", button(), h("p.outcome", { role: "status" }, outcome)),
        h("li", p(isIos ? "safari.add_ios" : "safari.add_mac")),
        h("li", p("safari.open")),
      ),
    ],
  }));
}

export const keepButton = () =>
  h("button.button.primary", { onclick: openSteps }, p("safari.keep"));

/** For the home page: the warning in Safari, and the way in for the copy in a new app. */
export function safariNote() {
  if (isSafari && isInstalled) return !savedGames().length && fileOpener(p("safari.bring"));
  const isDue = mayBeErased && recall("warned_of_safari", false);
  return isDue && h("div.problem.stack", h("p", p("safari.warning")), keepButton());
}

/** Once, over the scores of the first finished game. @param {AbortSignal} left the table */
export function suggestTheApp(left) {
  if (!mayBeErased || recall("warned_of_safari", false)) return;
  remember("warned_of_safari", true);
  const note = Object.assign(document.createElement("aside"), { className: "keep-note problem" });
  const close = tool("close", t("close"), () => note.remove());
  render(note, h("p", { role: "alert" }, p("safari.warning")), keepButton(), close);
  // The note waits for the final scores, so that it does not cover the ball.
  const wait = setInterval(() => {
    if (!byId("app").querySelector('[data-testid="final-scores"]')) return;
    clearInterval(wait);
    document.body.append(note);
  }, 1000);
  left.addEventListener("abort", () => {
    clearInterval(wait);
    note.remove();
  });
}
