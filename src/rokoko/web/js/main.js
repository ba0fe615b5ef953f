import { loadArt } from "./draw/pictures.js";
import { openHome } from "./home/home.js";
import { byId, h, render } from "./page/dom.js";
import { route } from "./page/routes.js";
import { hideTip, watchForTips } from "./page/tips.js";
import { loadLanguage, preferredLanguage } from "./page/words.js";
import { openTable } from "./table/screen.js";

/** @type {Page | undefined} */
let page;

function navigate() {
  page?.close();
  hideTip();
  render(byId("app"));
  scrollTo(0, 0);
  const [place, id] = route();
  page = place === "game" && id ? openTable(byId("app"), id) : openHome(byId("app"));
}

try {
  await Promise.all([loadLanguage(preferredLanguage()), loadArt()]);
  watchForTips();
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
