// What the club's pages share: loading and keeping up to date, forms, and dates.

import { openDialog } from "../dialogs/dialogs.js";
import { framedPage } from "../online/lobby.js";
import { field, h, render } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { c } from "../page/player.js";
import { recall, remember } from "../page/storage.js";
import { newSecret } from "../page/transport.js";
import { lang } from "../page/words.js";

const REFRESH_MS = 15_000;

/** @template T @param {HTMLElement} root @param {() => Promise<T>} load
 * @param {(data: T, page: ClubPage) => {title: string, body: Child}} view @returns {Page} */
export function openPage(root, load, view) {
  const closed = new AbortController();
  /** @type {{data: T} | undefined} */
  let loaded;
  let [unloaded, refused, busy] = ["", "", false];
  // Requests are numbered, so that a slow answer cannot replace a later one.
  let [asked, answered] = [0, 0];

  function redraw() {
    if (closed.signal.aborted) return;
    const { title, body } = loaded ? view(loaded.data, page) : { title: "Rokokó", body: null };
    const problem = h("p.problem", { role: "alert" }, refused || unloaded);
    document.title = loaded ? `${title} · Rokokó` : title;
    render(root, framedPage(title, "roomy.club", problem, body));
  }

  async function reload() {
    const turn = ++asked;
    try {
      const data = await load();
      if (turn > answered) [loaded, unloaded] = [{ data }, ""];
    } catch (error) {
      unloaded = explain(error);
    }
    answered = Math.max(answered, turn);
    redraw();
  }

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy) return;
    busy = true;
    refused = await work().then(() => "", explain);
    await reload();
    if (refused) scrollTo(0, 0);
    busy = false;
  }

  const page = { attempt, reload, redraw };
  const update = () => document.hidden || asked > answered || reload();
  const timer = setInterval(update, REFRESH_MS);
  addEventListener("visibilitychange", update, closed);
  closed.signal.addEventListener("abort", () => clearInterval(timer));
  reload();
  return { refresh: reload, close: () => closed.abort() };
}

/**
 * A dialog with a form. What is typed outlives Esc, Back and a reload until it has been sent,
 * and so does its `request`, which makes sending it twice harmless.
 * @template {object} T
 * @param {{draft: string, title: () => string, action: () => string, values: T}} form
 * @param {(values: T, redraw: () => void) => Child} fields
 * @param {(values: T & {request: string}) => Promise<unknown>} send
 */
export function openForm({ draft, title, action, values }, fields, send) {
  const kept = /** @type {{draft?: string, values?: T}} */ (recall("club_form", {}));
  const typed = { request: newSecret(), ...values, ...(kept.draft === draft && kept.values) };
  let [problem, busy] = ["", false];
  openDialog("club-form", (dialog) => {
    function changed() {
      remember("club_form", draft ? { draft, values: typed } : {});
      dialog.redraw();
    }
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      if (busy) return;
      busy = true;
      problem = await send(typed).then(() => "", explain);
      busy = false;
      if (problem) return dialog.redraw();
      remember("club_form", {});
      dialog.close();
    }
    const foot = h(
      "div.submit",
      h("p.problem", { role: "alert" }, problem),
      h("button.button.primary", { type: "submit" }, action()),
    );
    const form = h(
      "form",
      { onsubmit, oninput: changed, onchange: changed },
      fields(typed, changed),
      foot,
    );
    return { title: title(), body: form };
  });
}

/** @param {Record<string, any>} values changed in place @param {string} key @param {Props} [props] */
export const input = (values, key, props) =>
  h("input", {
    type: "text",
    required: true,
    value: values[key],
    oninput: (/** @type {Event} */ event) => (values[key] = field(event).value),
    ...props,
  });

/** A choice among numbers. @param {Record<string, any>} values changed in place
 * @param {string} key @param {number[]} numbers @param {(n: number) => Child} [label] */
export function select(values, key, numbers, label = String) {
  const onchange = (/** @type {Event} */ event) => (values[key] = Number(field(event).value));
  const options = numbers.map((value) => h("option", { value }, label(value)));
  return h("select", { value: `${values[key]}`, onchange }, options);
}

/** @param {Record<string, any>} values changed in place @param {string} key @param {string} label */
export function checkbox(values, key, label) {
  const oninput = (/** @type {Event} */ event) => (values[key] = field(event).checked);
  const box = h("input", { type: "checkbox", checked: !!values[key], oninput });
  return h("label.check", box, label);
}

/** @param {string} label @param {Child} control */
export const labelled = (label, control) => h("label.field", h("span", label), control);

/** @param {string} title @param {...Child} body */
export const section = (title, ...body) =>
  h("section.panel", { "aria-label": title }, h("h2", title), body);

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export const button = (label, onclick, kind = "button") =>
  h(`button.${kind}`, { type: "button", onclick }, label);

/** @param {string} name */
export const named = (name) => h("bdi", name || c("no_name"));

/** @param {number} at in seconds */
export const day = (at) =>
  new Date(at * 1000).toLocaleDateString(lang, { day: "numeric", month: "short", year: "numeric" });

/** @param {number} n */
export const decimal = (n) => n.toLocaleString(lang, { maximumFractionDigits: 1 });
