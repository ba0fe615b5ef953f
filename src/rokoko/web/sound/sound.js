// When the game is heard and felt, and the switches for it.

import { field, h } from "../page/dom.js";
import { recall, remember } from "../page/storage.js";
import { t } from "../page/words.js";
import { medley } from "./effects.js";
import { BAR_SECONDS, bar } from "./minuet.js";

/** By their stored names. `sound` is the alert of one's turn. */
const DEFAULTS = { effects: true, music: false, vibration: true, sound: false };
/** @param {keyof typeof DEFAULTS} name */
const isOn = (name) => recall(name, DEFAULTS[name]);

/** @type {AudioContext | undefined} */
let audio;
/** @type {{out: GainNode, timer: number} | undefined} */
let music;
let barsPlayed = 0;

// Browsers let a page sound only once it has been touched, and Safari counts only a whole tap.
for (const name of ["click", "keydown"]) addEventListener(name, wake);
// An iPhone's lock screen suspends the sound, and does not bring it back.
addEventListener("visibilitychange", () => audio && wake());

function wake() {
  if (!document.hidden && (isOn("effects") || isOn("music") || isOn("sound"))) {
    audio ??= new AudioContext();
    audio.resume();
  }
  if (!isOn("music") || document.hidden) {
    music?.out.disconnect();
    clearInterval(music?.timer);
    music = undefined;
  } else if (audio) music ??= startMusic(audio);
}

/** Each bar is scheduled a second ahead, so that a busy page does not make it stumble.
 * @param {AudioContext} context */
function startMusic(context) {
  const out = new GainNode(context);
  out.connect(context.destination);
  let next = 0;
  const timer = setInterval(() => {
    next = Math.max(next, context.currentTime + 0.1);
    if (next > context.currentTime + 1) return;
    bar(barsPlayed++)(out, next);
    next += BAR_SECONDS;
  }, 250);
  return { out, timer };
}

/** Not while audio is suspended, or all would sound at once later. @param {string[]} names */
function play(names) {
  if (audio?.state === "running") medley(names)(audio.destination, audio.currentTime + 0.02);
}

/** Safari has no `vibrate`, and Chromium refuses it before a touch. @param {number[]} pattern */
function vibrate(pattern) {
  if (isOn("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {string[]} names keys of `EFFECTS` */
export function playEffects(...names) {
  if (isOn("effects") && !document.hidden) play(names);
}

/** @param {GameEvent[]} events @param {number | null} seat the viewer's, whose moves are also felt */
export function playEvents(events, seat) {
  const mine = events.filter((event) => event.seat === seat && event.type !== "income");
  const heard = events.filter((event) => event.type !== "pick" || event.seat === seat);
  playEffects(...heard.map((event) => event.type));
  if (mine.length) vibrate([12]);
}

/** "Your turn", for someone who is not looking. */
export function chime() {
  if (isOn("sound")) play(["turn"]);
  vibrate([40, 60, 40]);
}

/** @param {keyof typeof DEFAULTS} name @param {string} label */
export function soundSwitch(name, label) {
  /** @param {Event} event */
  function onchange(event) {
    remember(name, field(event).checked);
    wake();
    if (!isOn(name) || name === "music") return;
    if (name === "vibration") vibrate([40]);
    else audio?.resume().then(() => play([name === "sound" ? "turn" : "collect"]));
  }
  return h("label.check", h("input", { type: "checkbox", checked: isOn(name), onchange }), label);
}

export function soundSettings() {
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const switches = [
    soundSwitch("effects", t("sound_effects")),
    soundSwitch("music", t("sound_music")),
    canVibrate && soundSwitch("vibration", t("sound_vibration")),
  ];
  return [h("h3", t("sound")), h("div.cluster.loose", switches)];
}
