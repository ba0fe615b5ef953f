// What the pocket edition says of this device: offline, installing, and its copy of the games.

import { art } from "../art/art.js";
import { fileOpener } from "../dialogs/copies.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h, render } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { redraw } from "../page/views.js";
import { say } from "../page/words.js";
import { saveBackup } from "./backup.js";
import { p } from "./calls.js";
import { offline } from "./offline.js";
import { persistence } from "./persistence.js";
import { isInstalled } from "./platform.js";
import { keepButton, mayBeErased, safariNote } from "./safari.js";

/** @type {Awaited<ReturnType<typeof persistence>>} */
let kept = "erasable";
/** Chromium's offer to install. @type {Event & {prompt?(): void} | undefined} */
let installOffer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event;
});

/** Starts the offline status, which is on every page. The catalogue must be loaded first. */
export function watchDevice() {
  const root = document.body.appendChild(document.createElement("div"));
  function draw() {
    const ready = offline.status === "ready";
    const sign = ready && h("p", { "data-testid": "offline-ready" }, p("offline.ready"));
    render(root, h("div.unseen", { role: "status" }, sign));
  }
  for (const type of ["language", "redraw"]) addEventListener(type, draw);
  offline.addEventListener("change", redraw);
  draw();
  lookAtStorage().then(() => atRisk() && redraw());
}

const lookAtStorage = async () => (kept = await persistence());
const atRisk = () => kept === "blocked" || kept === "full";

export function deviceSection() {
  const ready = offline.status === "ready";
  return h(
    "section.device.stack",
    { "aria-label": p("device") },
    atRisk() && h("p.problem", { role: "alert" }, p(`storage.${kept}`)),
    safariNote(),
    offline.hasUpdate &&
      h("button.button", { onclick: () => location.reload() }, art("up"), p("update")),
    h(
      "button.pill.inline",
      { "data-testid": "device", onclick: openDevice },
      h(
        "span",
        h("b.inline", ready && art("tick"), p(ready ? "offline.ready" : "device")),
        h("small.hint", p("device_line")),
      ),
      art("next"),
    ),
  );
}

function installing() {
  if (isInstalled) return null;
  if (mayBeErased) return keepButton();
  const onclick = () => {
    installOffer?.prompt?.();
    installOffer = undefined;
  };
  if (installOffer) return h("button.button", { onclick }, art("plus"), p("install"));
  return h("p.hint", p("install_by_menu"));
}

function openDevice() {
  /** The result of the last button. It is shown here, as a notice would lie behind the dialog. */
  let outcome = "";
  async function save() {
    outcome = await saveBackup().then(() => p("saved"), explain);
    redraw();
  }
  openDialog("menu device-dialog", () => ({
    title: p("device"),
    body: [
      h("h3", p("your_games")),
      h("p", { class: atRisk() && "problem" }, p(`storage.${kept}`)),
      h(
        "div.buttons",
        h("button.button", { onclick: save }, art("download"), p("save")),
        fileOpener(say("copy.restore")),
      ),
      h("p.outcome", { role: "status" }, outcome),
      h("h3", p("no_connection")),
      h("p", p(`offline.about_${offline.status}`)),
      offline.hasUpdate && h("p", p("update_waits")),
      installing(),
      h(
        "a.link.buttons",
        { href: new URL("../licences.txt", import.meta.url), target: "_blank" },
        p("licences"),
      ),
    ],
  }));
  lookAtStorage().then(redraw);
}
