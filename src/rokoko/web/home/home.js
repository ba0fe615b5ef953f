// The home page: a game in one click, and the other ways in.

import { art } from "../art/art.js";
import { scene } from "../art/scene.js";
import { lessonOffer } from "../coach/offer.js";
import { field, h, render } from "../page/dom.js";
import { report } from "../page/notices.js";
import { enterCreated } from "../page/routes.js";
import { about, ask, transport } from "../page/transport.js";
import { o, t } from "../page/words.js";
import { languageSwitch } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";
import { gentleBot, openRecord, ownName } from "../sheets/seating.js";
import { fetchSaved, savedList } from "./saved.js";
import { openNewGame } from "./setup.js";

let starting = false;

async function quickStart() {
  if (starting) return;
  starting = true;
  try {
    const bot = gentleBot(await about());
    enterCreated(await ask("create", { seats: [{ name: ownName() }, { bot }, { bot }] }));
  } catch (error) {
    report(error);
  } finally {
    starting = false;
  }
}

/** @param {Event} event */
function recordChosen(event) {
  const input = field(event);
  const file = input.files?.[0];
  if (file) openRecord(file).catch(report);
  input.value = "";
}

/** @param {Summary[]} games @param {() => void} refresh */
function home(games, refresh) {
  const picker = h("input.unseen", {
    type: "file",
    accept: ".json,application/json",
    onchange: recordChosen,
  });
  const lesson = lessonOffer(games);
  return h(
    "main.home",
    { class: games.length > 0 && "returning" },
    scene(),
    languageSwitch(),
    h(
      "div.lobby",
      null,
      art("crest", "crest"),
      h("h1", null, "Rokokó"),
      h("p.tagline", null, t("tagline")),
      h(
        "button.button.primary.start",
        { "data-testid": "quick-start", onclick: quickStart },
        h("b", null, t("quick_start")),
        h("small", null, t("quick_start_note")),
      ),
      lesson.large,
      h(
        "div.buttons",
        null,
        h("button.button", { onclick: () => openNewGame().catch(report) }, t("new_game")),
        transport.can.online &&
          h("button.button", { onclick: () => openNewGame(true).catch(report) }, o("with_friends")),
        h("label.button", null, t("open_record"), picker),
        h("button.button", { onclick: openRules }, t("rules")),
        lesson.small,
      ),
      savedList(games, refresh),
      transport.homeSection?.(refresh),
    ),
    h("p.credit", null, t("credit")),
  );
}

/** @param {HTMLElement} root @returns {Page} */
export function openHome(root) {
  /** @type {Summary[]} */
  let games = [];
  const closed = new AbortController();
  const draw = () => !closed.signal.aborted && render(root, home(games, refresh));
  function refresh() {
    draw();
    fetchSaved().then((found) => {
      games = found;
      draw();
    }, report);
  }
  document.title = "Rokokó";
  refresh();
  // Friends may have moved while this page was out of sight.
  addEventListener("visibilitychange", () => document.hidden || refresh(), closed);
  return { refresh, close: () => closed.abort() };
}
