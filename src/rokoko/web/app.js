import { loadArt } from "./art/pictures.js";
import { GAME_PLACES, openGame } from "./home/arrival.js";
import { openHome, openNewGame } from "./home/home.js";
import { byId, h, render } from "./page/dom.js";
import { loadLanguage, preferredLanguage } from "./page/language.js";
import { loadDocuments } from "./page/memory.js";
import { explain } from "./page/notices.js";
import { route } from "./page/routes.js";
import { watchForDoubleTaps } from "./page/taps.js";
import { hideTip, watchForTips } from "./page/tips.js";
import { Refusal, useTransport } from "./page/transport.js";
import { t } from "./page/words.js";

/** @type {Page | undefined} */
let page;

const club = () => import("./club/club.js");
const study = () => import("./study/study.js");
/** @type {Record<string, () => Promise<{open(root: HTMLElement, route: string[], play: () => void): Page}>>} */
const LAZY_PAGES = {
  sets: () => loadDocuments("sets").then(() => import("./editor/shelf.js")),
  pad: () => loadDocuments("sets", "pad_results", "pad_printed").then(() => import("./pad/pad.js")),
  season: () => import("./career/season.js"),
  me: club,
  device: club,
  league: club,
  puzzles: study,
  puzzle: study,
  study,
};

/** Most visits need none of those pages, so each is fetched when first opened.
 * @param {HTMLElement} root @param {string} place @returns {Page} */
function openLazily(root, place) {
  const waiting = { refresh() {}, close() {} };
  LAZY_PAGES[place]().then(
    ({ open }) => {
      if (page === waiting) page = open(root, route(), () => openNewGame());
    },
    (error) => {
      const cause = error instanceof Refusal ? explain(error) : t("unreachable");
      if (page === waiting) render(root, h("main.plain", cause));
    },
  );
  return waiting;
}

function navigate() {
  page?.close();
  hideTip();
  render(byId("app"));
  scrollTo(0, 0);
  const [place, id] = route();
  const root = byId("app");
  if (Object.hasOwn(LAZY_PAGES, place)) page = openLazily(root, place);
  else page = GAME_PLACES.includes(place) && id ? openGame(root, route()) : openHome(root);
}

/** Starts the client on the adapter that `transport` leads to. @param {Transport} transport */
export async function start(transport) {
  useTransport(transport);
  try {
    await Promise.all([loadLanguage(preferredLanguage()), loadArt()]);
    watchForTips();
    watchForDoubleTaps();
    addEventListener("hashchange", navigate);
    for (const type of ["language", "restored"]) addEventListener(type, () => page?.refresh());
    navigate();
  } catch (error) {
    // The catalogue itself may be what failed to load.
    const english = h("p", "The table could not be loaded.");
    render(byId("app"), h("main.plain", english, h("p", "No se pudo cargar la mesa.")));
    throw error;
  }
}
