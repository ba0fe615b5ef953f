// "Your turn", for someone who is not looking: a chime, and Web Push once the page is closed.

import { checkbox } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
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
  const options = { userVisibleOnly: true, applicationServerKey: about.push_key };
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

/** @param {Place} place @param {import("../page/views.js").Task} task */
export function alertChoices(place, task) {
  const push = checkbox(o("alert_push"), wantsPush(), async (wanted, box) => {
    await task.run(() => choosePush(wanted, place));
    box.checked = wantsPush();
  });
  const whyNot = o(isSecureContext ? "push_unsupported" : "push_needs_https");
  return [
    soundSwitch("sound", o("alert_sound")),
    about.push_key && (canPush() ? push : h("p.hint", whyNot)),
  ];
}
