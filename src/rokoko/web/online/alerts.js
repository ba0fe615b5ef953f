// "Your turn", for someone who is not looking: a chime, and Web Push once the page is closed.

import { field, h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { recall, remember } from "../page/storage.js";
import { about, ask, Refusal } from "../page/transport.js";
import { o } from "../page/words.js";
import { soundSwitch } from "../sound/sound.js";

const WORKER = new URL("worker.js", import.meta.url);

const canPush = () => isSecureContext && "PushManager" in window && "Notification" in window;
const wantsPush = () => canPush() && recall("push", false) && Notification.permission === "granted";

async function pushManager() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const worker = registration.installing ?? registration.waiting;
  // Not `ready`, which waits for a worker that controls this page; ours only hears pushes.
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
  }
  return registration.pushManager;
}

/** @param {Place} place */
async function subscribe({ id, token }) {
  const options = { userVisibleOnly: true, applicationServerKey: (await about()).push_key };
  const subscription = await pushManager()
    .then(async (manager) => {
      // Subscribing fails while there is a subscription for another server key, so that one goes.
      const renewed = () => manager.getSubscription().then((old) => old?.unsubscribe());
      return manager
        .subscribe(options)
        .catch(() => renewed().then(() => manager.subscribe(options)));
    })
    .catch(() => Promise.reject(new Refusal(o("push_failed"), 0)));
  const keys = /** @type {PushKeys} */ (subscription.toJSON().keys);
  await ask("alerts", { id, token, endpoint: subscription.endpoint, keys });
}

/** Subscribes an opened game to push, if this browser has it turned on. @param {Place} place */
export function keepAlerts(place) {
  // A failure is not shown: the person asked for nothing just now, and the next visit retries.
  if (place.token && wantsPush()) subscribe(place).catch(() => {});
}

/** @param {boolean} wanted @param {Place} place */
async function choosePush(wanted, place) {
  remember("push", false);
  if (wanted) {
    if ((await Notification.requestPermission()) !== "granted") {
      throw new Refusal(o("push_denied"), 0);
    }
    await subscribe(place);
    remember("push", true);
    return;
  }
  // Other games learn of it from the push service, at their next alert.
  const subscription = await (await pushManager()).getSubscription();
  await subscription?.unsubscribe();
  const { id, token } = place;
  if (subscription) await ask("alerts", { id, token, endpoint: subscription.endpoint });
}

/** @param {Place} place @param {About} server @param {(error: unknown) => void} [failed] */
export function alertChoices(place, server, failed = report) {
  /** @param {Event} event */
  async function push(event) {
    const box = field(event);
    await choosePush(box.checked, place).catch(failed);
    box.checked = wantsPush();
  }
  const pushBox = { type: "checkbox", checked: wantsPush(), onchange: push };
  return [
    soundSwitch("sound", o("alert_sound")),
    server.push_key &&
      (canPush()
        ? h("label.check", h("input", pushBox), o("alert_push"))
        : h("p.hint", o(isSecureContext ? "push_unsupported" : "push_needs_https"))),
  ];
}
