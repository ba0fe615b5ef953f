// A guest who takes the lesson while their table fills. They stay connected, and are called back.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { gameLink, route } from "../page/routes.js";
import { recall, remember, tokensOf } from "../page/storage.js";
import { transport } from "../page/transport.js";
import { lang } from "../page/words.js";
import { chime } from "../sound/sound.js";
import { f } from "./hosting.js";

/** @type {Live | undefined} */
let live;

function stopWaiting() {
  remember("awaited", "");
  live?.close();
}

/** With no id, it goes on with the wait that a reload cut short. @param {string} id */
export function awaitTable(id = recall("awaited", "")) {
  stopWaiting();
  const [token] = tokensOf(id);
  if (!token) return;
  remember("awaited", id);
  const watch = () => ({ type: "watch", token, others: [], lang });
  live = transport.follow(id, watch, ({ status }) => {
    if (status === "lobby") return;
    stopWaiting();
    if (status !== "playing" || route()[1] === id) return;
    chime();
    const go = () => h("div.buttons", h("a.button.primary", { href: gameLink(id) }, f("go")));
    // A form, so that a tap meant for the lesson does not close it.
    const body = () => h("form", h("p", f("begun_note")), go());
    openDialog("small ways-in", () => ({ title: f("begun"), body: body() }));
  });
  live.connect();
}
