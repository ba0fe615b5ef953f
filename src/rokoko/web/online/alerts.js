// "Your turn", for someone who is not looking: a chime, and Web Push once the page is closed.

import { field, h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { recall, remember } from "../page/storage.js";
import { about, ask, Refusal } from "../page/transport.js";
import { o } from "../page/words.js";

const WORKER = new URL("worker.js", import.meta.url);
/** A rising arpeggio in D, in hertz. */
const NOTES = [587.3, 740, 880];

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page sound only once it has been touched, and Safari counts only a whole tap.
for (const name of ["click", "keydown"]) {
  addEventListener(name, () => {
    if (!recall("sound", false)) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function chime() {
  if (!recall("sound", false)) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of NOTES.entries()) {
    const at = audio.currentTime + index * 0.11;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(0.18, at).exponentialRampToValueAtTime(0.001, at + 0.9);
    string.connect(fading).connect(audio.destination);
    string.start(at);
    string.stop(at + 1);
  }
}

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
      // One made for another server's key, or for this one's before it lost it, is in the way.
      const renewed = () => manager.getSubscription().then((old) => old?.unsubscribe());
      return manager
        .subscribe(options)
        .catch(() => renewed().then(() => manager.subscribe(options)));
    })
    .catch(() => Promise.reject(new Refusal(o("push_failed"), 0)));
  await ask("alerts", { id, token, ...subscription.toJSON() });
}

/** Extends this browser's choice to a game that it has opened. @param {Place} place */
export function keepAlerts(place) {
  // The person asked for nothing just now, and the next visit tries again.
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
  function sound(event) {
    remember("sound", field(event).checked);
    chime();
  }
  /** @param {Event} event */
  async function push(event) {
    const box = field(event);
    await choosePush(box.checked, place).catch(failed);
    box.checked = wantsPush();
  }
  /** @param {string} label @param {Props} props */
  const choice = (label, props) =>
    h("label.check", null, h("input", { type: "checkbox", ...props }), label);
  return [
    choice(o("alert_sound"), { checked: recall("sound", false), onchange: sound }),
    server.push_key &&
      (canPush()
        ? choice(o("alert_push"), { checked: wantsPush(), onchange: push })
        : h("p.hint", null, o(isSecureContext ? "push_unsupported" : "push_needs_https"))),
  ];
}
