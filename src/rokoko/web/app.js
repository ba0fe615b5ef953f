import { loadArt } from "./art/pictures.js";
import { GAME_PLACES, openGame } from "./home/arrival.js";
import { openHome } from "./home/home.js";
import { byId, h, render } from "./page/dom.js";
import { loadLanguage, preferredLanguage } from "./page/language.js";
import { route } from "./page/routes.js";
import { watchForDoubleTaps } from "./page/taps.js";
import { hideTip, watchForTips } from "./page/tips.js";
import { useTransport } from "./page/transport.js";

/** @type {Page | undefined} */
let page;

function navigate() {
  page?.close();
  hideTip();
  render(byId("app"));
  scrollTo(0, 0);
  const [place, id] = route();
  page = GAME_PLACES.includes(place) && id ? openGame(byId("app"), route()) : openHome(byId("app"));
}

/** Runs the client on whichever door that transport leads to. @param {Transport} transport */
export async function start(transport) {
  useTransport(transport);
  try {
    await Promise.all([loadLanguage(preferredLanguage()), loadArt()]);
    watchForTips();
    watchForDoubleTaps();
    addEventListener("hashchange", navigate);
    addEventListener("language", () => page?.refresh());
    navigate();
  } catch (error) {
    // The catalogue itself may be what failed to load.
    const lines = ["The table could not be loaded.", "No se pudo cargar la mesa."];
    render(
      byId("app"),
      h(
        "main.plain",
        null,
        lines.map((line) => h("p", null, line)),
      ),
    );
    throw error;
  }
}
